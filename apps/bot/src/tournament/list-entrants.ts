import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { failureText, plainText } from "@zmeika/client";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { ADDED_TXT, ARCHIVE, isExecutable, isFolder, NO_BOT, SOURCE_FILE } from "../brains/brain-files.ts";
import { distinct, nameBrains, type NamedBrain } from "../brains/names.ts";
import { childPath, decodeName } from "../entries/file-names.ts";
import { HELPER } from "../entries/helpers.ts";
import { filesInZip, unpack } from "../entries/unpack.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import type { SandboxChoice } from "../sandbox/choose-sandbox.ts";
import { isSite } from "./site.ts";

type Listing = Pick<OfflineCommand, "brains" | "warn"> & Pick<SandboxChoice, "trust">;

const PACKAGES = "node_modules";

/** A program must also have a name like this, because on a USB stick every file may be executable. */
const PROGRAM_NAME = /^[^.]+$|\.(exe|cmd|bat|sh|out|pl|rb)$/i;

interface Entrants {
  readonly title: string;
  readonly list: NamedBrain[];
  /** This is the hash of the files, if they came in an archive. */
  readonly stamp?: string;
}

/**
 * Lists the brains that the user typed, or the brains in the one folder or archive that the user typed. It skips the
 * `outputs` folders.
 */
export async function listEntrants(command: Listing, outputs: readonly string[]): Promise<Entrants> {
  const { brains } = command;
  const [path = ""] = brains;
  let found: Entrants;
  if (brains.length !== 1) found = { title: "", list: nameBrains(brains) };
  else if (isFolder(path))
    found = { title: plainText(basename(resolve(path))), list: inFolder(path, path, outputs, command) };
  else if (ARCHIVE.test(path) && existsSync(path)) found = await inArchive(path, command);
  else throw new Error(plainText(`${path} is not a folder. Give a folder of bots, or at least two brains.`));
  const { length } = found.list;
  if (length < 2 || length > MOST_ENTRANTS)
    throw new Error(`A tournament takes 2 to ${MOST_ENTRANTS} entrants, and this has ${length}.`);
  return found;
}

/** The entrants lie at the top of the archive, or in its only folder. */
async function inArchive(path: string, command: Listing): Promise<Entrants> {
  const { folder, stamp } = await filesInZip(Buffer.from(path))
    .then(unpack)
    .catch((cause: unknown) => {
      throw new Error(plainText(`Cannot open ${path}: ${failureText(cause)}.`), { cause });
    });
  const [first = "", other] = readdirSync(folder).filter((name) => !NO_BOT.test(name));
  const inner = other === undefined && isFolder(join(folder, first)) ? first : "";
  const list = inFolder(join(folder, inner), join(path, inner), [], command);
  return { title: plainText(inner || parse(path).name), list, stamp };
}

/** Messages call the folder `shown`. */
function inFolder(
  folder: string,
  shown: string,
  outputs: readonly string[],
  { warn, trust }: Listing,
): NamedBrain[] {
  const names = readdirSync(folder, "buffer")
    .map((bytes) => ({ name: decodeName(bytes), path: childPath(Buffer.from(folder), bytes) }))
    .filter(({ name }) => HELPER.test(name) || name === PACKAGES || !NO_BOT.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const found = names.flatMap(({ name, path }) => {
    const brain = resolve(folder, name);
    const leaveOut = (reason: string): [] => {
      warn(plainText(`${join(shown, name)} is left out: ${reason}.`));
      return [];
    };
    if (outputs.some((each) => resolve(each) === brain) || isSite(brain)) return [];
    if (HELPER.test(name)) {
      warn(
        plainText(`${join(shown, name)} is a helper that entrants may read, because its name begins with _.`),
      );
      return [];
    }
    if (name === PACKAGES) return leaveOut("it holds packages, which every entrant may import");
    if (!trust && lstatSync(path).isSymbolicLink())
      return leaveOut("it is a link, which could lead to another person's files. Put a copy in its place");
    if (isFolder(path)) return { brain, name, short: name };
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
