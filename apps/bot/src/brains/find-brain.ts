import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isLevel, LEVELS } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import which from "which";
import type { BrainSource } from "../drivers/create-driver.ts";
import { BrainError, LOAD_SECONDS } from "../drivers/driver.ts";
import type { Program } from "../drivers/program/launch.ts";

export interface BrainOptions {
  /** The folder of the bundle, which holds the scripts of its threads. */
  readonly dist: URL;
  /** What Battlesnake servers are told of every snake's health. */
  readonly health: number;
  /** The most positions that the champion judges for a move. */
  readonly budget?: number | undefined;
}

export const WEB_ADDRESS = /^https?:\/\//i;
export const EXEC = "exec:";
export const SOURCE_FILE = /(?<!\.d)\.(py|[cm]?js|m?ts)$/i;

/** Of those in one folder, the first plays. */
const BOT_FILES = ["bot.py", "bot.mjs", "bot.js", "bot.ts", "bot", "bot.exe", "bot.cmd", "bot.bat"];
/** On Windows `python3` is often only an advertisement. */
const PYTHONS = process.platform === "win32" ? ["python", "py"] : ["python3", "python"];

/** What a `BRAIN` of the command line means. It runs nothing, and throws one line if there is no such brain. */
export function findBrain(brain: string, { dist, health, budget }: BrainOptions): BrainSource {
  if (isLevel(brain)) return { kind: "level", level: brain, budget };
  if (WEB_ADDRESS.test(brain)) return { kind: "battlesnake", url: checkedUrl(brain), health };
  if (brain.startsWith(EXEC))
    return programOf({
      command: brain.slice(EXEC.length).trim() || refuse(`${EXEC} needs a command after it.`),
    });

  const file = locate(brain, dist);
  const folder = dirname(file);
  if (extname(file).toLowerCase() === ".py") return programOf({ file, folder, python: findPython(brain) });
  if (SOURCE_FILE.test(file)) return { kind: "module", file, dist: dist.href };
  if (isExecutable(file)) return programOf({ file, folder });
  return refuse(
    `${brain} is not Python, JavaScript or TypeScript, and cannot be run. Use chmod +x on it, or give ${EXEC}COMMAND.`,
  );
}

export function isExecutable(file: string): boolean {
  if (process.platform === "win32") return /\.(exe|cmd|bat)$/i.test(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function refuse(message: string): never {
  throw new BrainError(plainText(message));
}

function programOf(program: Program): BrainSource {
  return { kind: "program", program, startupMs: LOAD_SECONDS * 1000 };
}

function checkedUrl(brain: string): string {
  if (!URL.canParse(brain)) refuse(`${brain} is not a valid URL.`);
  const { username, password } = new URL(brain);
  return username || password
    ? refuse("The URL of a Battlesnake server cannot hold a user name or a password.")
    : brain;
}

/** The shipped examples are found from any folder. */
function locate(brain: string, dist: URL): string {
  const shipped = /^examples[\\/]/.test(brain) ? [join(fileURLToPath(dist), "..", brain)] : [];
  const path = [resolve(brain), ...shipped].find((each) => brain !== "" && existsSync(each));
  if (!path)
    refuse(
      `There is no brain ${brain}. Give ${LEVELS.join(", ")}, a file, a folder, ${EXEC}COMMAND or a URL.`,
    );
  if (!statSync(path).isDirectory()) return path;
  const names = readdirSync(path).filter((name) =>
    statSync(join(path, name), { throwIfNoEntry: false })?.isFile(),
  );
  const [name] = BOT_FILES.flatMap((wanted) => names.filter((each) => each.toLowerCase() === wanted));
  return name
    ? join(path, name)
    : refuse(`The folder ${brain} has no bot.py, bot.mjs, bot.js, bot.ts or executable bot.`);
}

function findPython(brain: string): string {
  const [found] = PYTHONS.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return found
    ? resolve(found)
    : refuse(`${brain} needs Python 3, and there is no ${PYTHONS.join(" or ")} on the PATH.`);
}
