import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { plainText } from "@zmeika/client";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { ADDED_TXT, ARCHIVE, isExecutable, isFolder, NO_BOT, SOURCE_FILE } from "../brains/brain-files.ts";
import { distinct, nameBrains, type NamedBrain } from "../brains/names.ts";
import { childPath, decodeName } from "../entries/file-names.ts";
import { HELPER } from "../entries/open-entry.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import type { SandboxChoice } from "../sandbox/choose-sandbox.ts";
import { isSite } from "./site.ts";

type Listing = Pick<OfflineCommand, "brains" | "warn"> & Pick<SandboxChoice, "trust">;

const PACKAGES = "node_modules";

/** A program must also have a name like this, because on a USB stick every file may be executable. */
const PROGRAM_NAME = /^[^.]+$|\.(exe|cmd|bat|sh|out|pl|rb)$/i;

/**
 * Lists the brains that the user typed, or the brains in the one folder that the user typed. It skips the `outputs`
 * folders.
 */
export function listEntrants(
  command: Listing,
  outputs: readonly string[],
): { title: string; list: NamedBrain[] } {
  const { brains } = command;
  const [folder = ""] = brains;
  const isOne = brains.length === 1;
  if (isOne && !isFolder(folder))
    throw new Error(plainText(`${folder} is not a folder. Give a folder of bots, or at least two brains.`));
  const list = isOne ? inFolder(folder, outputs, command) : nameBrains(brains);
  if (list.length < 2 || list.length > MOST_ENTRANTS)
    throw new Error(`A tournament takes 2 to ${MOST_ENTRANTS} entrants, and this has ${list.length}.`);
  return { title: isOne ? plainText(basename(resolve(folder))) : "", list };
}

function inFolder(folder: string, outputs: readonly string[], { warn, trust }: Listing): NamedBrain[] {
  const names = readdirSync(folder, "buffer")
    .map((bytes) => ({ name: decodeName(bytes), path: childPath(Buffer.from(folder), bytes) }))
    .filter(({ name }) => HELPER.test(name) || name === PACKAGES || !NO_BOT.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const found = names.flatMap(({ name, path }) => {
    const brain = resolve(folder, name);
    const leaveOut = (reason: string): [] => {
      warn(plainText(`${join(folder, name)} is left out: ${reason}.`));
      return [];
    };
    if (outputs.some((each) => resolve(each) === brain) || isSite(brain)) return [];
    if (HELPER.test(name)) {
      warn(
        plainText(
          `${join(folder, name)} is a helper that entrants may read, because its name begins with _.`,
        ),
      );
      return [];
    }
    if (name === PACKAGES) return leaveOut("it holds packages, which every entrant may import");
    if (!trust && lstatSync(path).isSymbolicLink())
      return leaveOut("it is a link, which could lead to another person's files. Put a copy in its place");
    if (existsSync(path) && statSync(path).isDirectory()) return { brain, name, short: name };
    const meant = name.replace(ADDED_TXT, "");
    if (SOURCE_FILE.test(meant) || ARCHIVE.test(name) || (PROGRAM_NAME.test(name) && isExecutable(path)))
      return { brain, name, short: parse(meant).name };
    return leaveOut("it is not Python, JavaScript, TypeScript, C++, Java, Pascal, a .zip or an executable");
  });
  const hasNamesake = (short: string): boolean => found.filter((each) => each.short === short).length > 1;
  return distinct(
    found.map(({ brain, name, short }) => ({ brain, name: hasNamesake(short) ? name : short })),
  );
}
