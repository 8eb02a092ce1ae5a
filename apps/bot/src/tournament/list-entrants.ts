import { readdirSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { plainText } from "@zmeika/client";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { isExecutable, isFolder, NO_BOT, SOURCE_FILE } from "../brains/brain-files.ts";
import { distinct, nameBrains, type NamedBrain } from "../brains/names.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import { isSite } from "./site.ts";

/** A program must also have a name like this, because on a USB stick every file may be executable. */
const PROGRAM_NAME = /^[^.]+$|\.(exe|cmd|bat|sh|out|pl|rb)$/i;

/**
 * Lists the brains that the user typed, or the brains in the one folder that the user typed. It skips the `outputs`
 * folders.
 */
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

function inFolder(folder: string, outputs: readonly string[], warn: (line: string) => void): NamedBrain[] {
  const names = readdirSync(folder)
    .filter((name) => !NO_BOT.test(name))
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
