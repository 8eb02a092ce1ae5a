import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isLevel, LEVELS } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import type { BrainSource } from "../drivers/create-driver.ts";
import { BrainError, LOAD_SECONDS } from "../drivers/driver.ts";
import type { Program } from "../drivers/process/launch.ts";
import { botIn, isExecutable, isFolder, savingProblem, SOURCE_FILE } from "./brain-files.ts";
import { pythonProgram, PYTHONS } from "./python.ts";

export interface BrainOptions {
  /** This is the folder of the bundle, which holds the scripts for threads and processes. */
  readonly dist: URL;
  /** Battlesnake servers are told that every snake has this health. */
  readonly health: number;
  /** The champion evaluates at most this many positions for a move. */
  readonly budget?: number | undefined;
}

export const WEB_ADDRESS = /^https?:\/\//i;
export const EXEC = "exec:";

/** Finds the brain that a `BRAIN` argument names, without running it. It throws an error if there is no such brain. */
export function findBrain(brain: string, { dist, health, budget }: BrainOptions): BrainSource {
  if (isLevel(brain)) return { kind: "level", level: brain, budget };
  if (WEB_ADDRESS.test(brain)) return { kind: "battlesnake", url: checkedUrl(brain), health };
  if (brain.startsWith(EXEC))
    return programOf({
      command: brain.slice(EXEC.length).trim() || refuse(`${EXEC} needs a command after it.`),
    });

  const file = locate(brain, dist);
  const problem = savingProblem(file);
  if (problem) refuse(`The brain ${brain} ${problem}.`);
  if (/\.py$/i.test(file))
    return programOf(
      pythonProgram(file) ??
        refuse(`${brain} needs Python 3, and there is no ${PYTHONS.join(" or ")} on the PATH.`),
      file,
    );
  if (SOURCE_FILE.test(file)) return { kind: "module", file, dist: dist.href };
  if (isExecutable(file)) return programOf({ words: [file], folder: dirname(file) }, file);
  return refuse(
    `${brain} is not Python, JavaScript or TypeScript, and cannot be run. Use chmod +x on it, or give ${EXEC}COMMAND.`,
  );
}

export function refuse(message: string): never {
  throw new BrainError(plainText(message));
}

function programOf(program: Program, file?: string): BrainSource {
  return { kind: "program", program, file, startupMs: LOAD_SECONDS * 1000 };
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
  if (!isFolder(path)) return path;
  return (
    botIn(path) ?? refuse(`The folder ${brain} has no bot.py, bot.mjs, bot.js, bot.ts or executable bot.`)
  );
}
