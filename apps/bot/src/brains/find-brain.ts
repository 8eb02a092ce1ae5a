import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isLevel, LEVELS } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import { LOAD_SECONDS } from "@zmeika/runner";
import type { BrainSource } from "../drivers/create-driver.ts";
import { pathOnDisk } from "../entries/file-names.ts";
import { openEntry, someOf } from "../entries/open-entry.ts";
import { holds } from "../entries/paths.ts";
import { type EntryOptions, sourceOf } from "./entry-source.ts";
import { refuse } from "./refuse.ts";

export interface BrainOptions extends EntryOptions {
  /** Battlesnake servers are told that every snake has this health. */
  readonly health: number;
  /** The champion evaluates at most this many positions for a move. */
  readonly budget?: number | undefined;
  /** These are the real paths of the other entrants, which this brain must not see. */
  readonly rivals?: readonly string[];
  readonly warn?: (line: string) => void;
}

export const WEB_ADDRESS = /^https?:\/\//i;
export const EXEC = "exec:";

/**
 * Finds the brain that a `BRAIN` argument names, and unpacks and compiles it, but does not run it. It rejects if there
 * is no such brain. `name` is what the messages call the brain.
 */
export async function findBrain(brain: string, options: BrainOptions, name = brain): Promise<BrainSource> {
  const { dist, health, budget, rivals, warn } = options;
  if (isLevel(brain)) return { kind: "level", level: brain, budget };
  if (WEB_ADDRESS.test(brain)) return { kind: "battlesnake", url: checkedUrl(brain), health };
  if (brain.startsWith(EXEC)) {
    const command = brain.slice(EXEC.length).trim() || refuse(`${EXEC} needs a command after it.`);
    return { kind: "program", program: { command }, startupMs: LOAD_SECONDS * 1000 };
  }

  const root = join(fileURLToPath(dist), "..");
  const entry = await openEntry(name, locate(brain, root), rivals);
  const chosen = relative(entry.folder, entry.file).replaceAll(sep, "/");
  const others = entry.candidates.filter((file) => file !== chosen);
  const rest = others.length > 0 ? `, not from ${someOf(others)}` : "";
  if (entry.file !== entry.origin && (rest || chosen.includes("/")))
    warn?.(plainText(`${name} starts from ${chosen}${rest}.`));
  // The shipped opponents import each other.
  const isShipped = holds(join(root, "examples/opponents"), dirname(entry.origin));
  return sourceOf(name, isShipped ? { ...entry, only: undefined } : entry, options);
}

function checkedUrl(brain: string): string {
  if (!URL.canParse(brain)) refuse(`${brain} is not a valid URL.`);
  const { username, password } = new URL(brain);
  return username || password
    ? refuse("The URL of a Battlesnake server cannot hold a user name or a password.")
    : brain;
}

/** The shipped examples are found from any folder. */
function locate(brain: string, root: string): Buffer {
  const shipped = /^examples[\\/]/.test(brain) ? pathOnDisk(join(root, brain)) : undefined;
  const path = brain === "" ? undefined : (pathOnDisk(resolve(brain)) ?? shipped);
  if (!path && brain.includes("\ufffd"))
    refuse(`The name ${brain} is not in UTF-8, so the file cannot be found. Rename the file.`);
  return (
    path ??
    refuse(
      `There is no brain ${brain}. Give ${LEVELS.join(", ")}, a file, a folder, ${EXEC}COMMAND or a URL.`,
    )
  );
}
