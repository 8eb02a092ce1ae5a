import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import type { View } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { Semaphore } from "async-mutex";
import type { OfflineCommand } from "../arena/offline-command.ts";
import type { Contender } from "../arena/play-game.ts";
import { EXEC, findBrain, isExecutable, SOURCE_FILE } from "../brains/find-brain.ts";
import { distinct, nameBrains, type NamedBrain } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import { type BrainSource, fileOf } from "../drivers/create-driver.ts";
import { withoutFolder } from "../records/without-folder.ts";
import { isSite } from "./site.ts";

export interface Entry extends Contender {
  /** Why it does not start, if it does not. */
  readonly problem: string | null;
  /** Changes with its code. */
  readonly fingerprint: string;
}

/** Hidden files, helpers, and what tools and archives leave behind. */
const NO_ENTRANT = /^([._]|node_modules$|(desktop\.ini|Thumbs\.db)$)/i;
/** On a USB stick every file may be executable. */
const PROGRAM_NAME = /^[^.]+$|\.(exe|cmd|bat|sh|out|pl|rb)$/i;

/** The brains that were typed, or else those in the one folder that was. `outputs` are folders of this run. */
export function listEntrants(
  { brains, warn }: OfflineCommand,
  outputs: readonly string[],
): { title: string; list: NamedBrain[] } {
  const [folder = ""] = brains;
  const isOne = brains.length === 1;
  if (isOne && !isFolder(folder))
    throw new Error(plainText(`${folder} is not a folder. Give a folder of bots, or at least two brains.`));
  const list = isOne ? inFolder(folder, outputs, warn) : nameBrains(brains);
  if (list.length < 2 || list.length > MOST_ENTRANTS)
    throw new Error(`A tournament takes 2 to ${MOST_ENTRANTS} entrants, and this has ${list.length}.`);
  return { title: isOne ? plainText(basename(resolve(folder))) : "", list };
}

/** Tries each brain, no more at once than there are threads, so that none is late for want of a core. */
export function enter(list: readonly NamedBrain[], command: OfflineCommand, view: View): Promise<Entry[]> {
  const cores = new Semaphore(command.threads);
  return Promise.all(list.map((each) => cores.runExclusive(() => entryOf(each, command, view))));
}

function inFolder(folder: string, outputs: readonly string[], warn: (line: string) => void): NamedBrain[] {
  const names = readdirSync(folder)
    .filter((name) => !NO_ENTRANT.test(name))
    .sort();
  const found = names.flatMap((name) => {
    const brain = resolve(folder, name);
    if (isFolder(brain))
      return outputs.some((each) => resolve(each) === brain) || isSite(brain)
        ? []
        : { brain, name, short: name };
    if (SOURCE_FILE.test(name) || (PROGRAM_NAME.test(name) && isExecutable(brain)))
      return { brain, name, short: parse(name).name };
    warn(
      plainText(
        `${join(folder, name)} is left out: it is not Python, JavaScript, TypeScript or an executable.`,
      ),
    );
    return [];
  });
  const hasNamesake = (short: string): boolean => found.filter((each) => each.short === short).length > 1;
  return distinct(
    found.map(({ brain, name, short }) => ({ brain, name: hasNamesake(short) ? name : short })),
  );
}

async function entryOf({ brain, name }: NamedBrain, command: OfflineCommand, view: View): Promise<Entry> {
  let source: BrainSource | undefined;
  try {
    command.signal.throwIfAborted();
    source = findBrain(brain, command);
    return {
      name,
      source: await tryBrain(name, source, view),
      problem: null,
      fingerprint: fingerprintOf(brain, source),
    };
  } catch (error) {
    const message = plainText(error instanceof Error ? error.message : String(error));
    const problem = source ? withoutFolder(source)(message) : message.replace(resolve(brain), name);
    return { name, source: null, problem, fingerprint: "" };
  }
}

/** Of its file, of the source files in its folder if it is one, and of the files that a command names. */
function fingerprintOf(brain: string, source: BrainSource): string {
  const beside = isFolder(brain) ? readdirSync(brain).filter((name) => SOURCE_FILE.test(name)) : [];
  const paths = [
    fileOf(source) ?? "",
    ...brain.replace(EXEC, "").split(/[\s"']+/),
    ...beside.map((name) => join(brain, name)),
  ];
  const files = paths
    .flatMap((path) => (existsSync(path) ? statSync(path) : []))
    .filter((stats) => stats.isFile());
  return createHash("sha256")
    .update(JSON.stringify([brain, files.map(({ size, mtimeMs }) => [size, mtimeMs])]))
    .digest("hex");
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
