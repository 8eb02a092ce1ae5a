import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { failureText } from "@zmeika/client";
import { ADDED_TXT, ARCHIVE, NO_BOT } from "../brains/brain-files.ts";
import { refuse } from "../brains/refuse.ts";
import { candidatesIn, chooseFile, hasUsualName } from "./choose-file.ts";
import { childPath, decodeName } from "./file-names.ts";
import { type Copyable, helpersOf, withContents } from "./helpers.ts";
import { holds } from "./paths.ts";
import { filesInZip, type PackedFile, unpack } from "./unpack.ts";
import { type Found, walk } from "./walk.ts";

/** An Entry is a bot's files, in a form that an interpreter or a compiler can read. */
export interface Entry {
  /** The bot starts in this file. */
  readonly file: string;
  readonly folder: string;
  /** If the folder is not the bot's own, this lists the bot's file and the helper files beside it. */
  readonly only?: readonly string[] | undefined;
  /** These files could be the bot. They are given as paths inside the folder. */
  readonly candidates: readonly string[];
  /** This is the path that the user gave. If the entry was copied from there, `copyStamp` is the copy's hash. */
  readonly origin: string;
  readonly copyStamp?: string | undefined;
}

type Place = Omit<Entry, "file" | "candidates">;

/** A search for the bot stops after this many files, because the user may have given a huge folder by mistake. */
const MOST_SEARCHED = 10_000;
const MOST_NAMED = 5;

/**
 * Opens the file, folder or archive at `path`. `brain` is its name in messages. A file never gets a folder that holds
 * one of the `rivals`.
 */
export async function openEntry(brain: string, path: Buffer, rivals: readonly string[] = []): Promise<Entry> {
  const real = realpathSync.native(path, "buffer");
  const origin = real.toString();
  const stats = statSync(real);
  const name = decodeName(Buffer.from(basename(path.toString("latin1")), "latin1"));
  const copy = async (files: Promise<PackedFile[]> | PackedFile[]): Promise<Place> => {
    try {
      const { folder, stamp } = await unpack(await files);
      return { folder, origin, copyStamp: stamp };
    } catch (error) {
      return refuse(`Cannot unpack ${brain}: ${failureText(error)}.`);
    }
  };
  // A school's website gives each pupil a folder, with the pupil's archive in it. Only one such archive is opened.
  const withBot = async (subject: string, outer: Place): Promise<Entry> => {
    const files = filesIn(outer.folder);
    const [archive, other] = candidatesIn(files).length > 0 ? [] : files.filter((file) => ARCHIVE.test(file));
    const place =
      archive && !other ? await copy(filesInZip(Buffer.from(join(outer.folder, archive)))) : outer;
    return { ...place, ...botIn(subject, place.folder) };
  };

  if (stats.isDirectory()) {
    const found = search(real);
    const isUsable = isUtf8(real) && found.every((each) => each.isUtf8 && !ADDED_TXT.test(each.name));
    const copied = isUsable ? { folder: origin, origin } : await copy(packed([...walk(real)]));
    return withBot(`The folder ${brain}`, copied);
  }
  if (!stats.isFile()) refuse(`${brain} is neither a file nor a folder.`);
  if (ARCHIVE.test(name)) return withBot(`The archive ${brain}`, await copy(filesInZip(real)));

  const parent = Buffer.from(dirname(real.toString("latin1")), "latin1");
  const helpers = helpersOf(real, parent);
  if (!isUtf8(real) || ADDED_TXT.test(name)) {
    const beside = helpers.flatMap((helper) => withContents(helper, childPath(parent, Buffer.from(helper))));
    const copied = await copy(packed([...beside, { name, path: real, stats }]));
    return { ...copied, file: join(copied.folder, name.replace(ADDED_TXT, "")), candidates: [] };
  }
  const folder = dirname(origin);
  if (hasUsualName(name) && !isShared(folder, rivals))
    return { file: origin, folder, origin, candidates: candidatesIn(filesIn(folder)) };
  const only = [origin, ...helpers.map((helper) => join(folder, helper))];
  return { file: origin, folder, origin, only, candidates: [] };
}

/** Folders such as Downloads and Desktop lie directly in the home folder, under names in the user's language. */
function isShared(folder: string, rivals: readonly string[]): boolean {
  const others = [process.cwd(), homedir(), tmpdir(), ...rivals];
  return dirname(folder) === homedir() || others.some((other) => holds(folder, other));
}

function botIn(subject: string, folder: string): Pick<Entry, "file" | "candidates"> {
  const files = filesIn(folder);
  const candidates = candidatesIn(files);
  const file = chooseFile(folder, candidates);
  if (file) return { file: join(folder, file), candidates };
  const missing = `${subject} has no bot.py, bot.mjs, bot.js, bot.ts, bot.cpp, Bot.java, bot.pas or executable bot`;
  return refuse(
    candidates.length === 0
      ? `${missing}.${files.length > 0 ? ` It holds only ${someOf(files)}.` : ""}`
      : `${missing}, and it is not clear which file is the bot: ${someOf(candidates)}. Rename the right one.`,
  );
}

export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function search(folder: Buffer): Found[] {
  const found: Found[] = [];
  for (const each of walk(folder, NO_BOT)) if (found.push(each) === MOST_SEARCHED) break;
  return found;
}

/** A link counts only if it leads to a file in the same folder. Otherwise it could show a rival's code. */
function filesIn(folder: string): string[] {
  const staysInside = (path: Buffer): boolean =>
    existsSync(path) && statSync(path).isFile() && holds(folder, realpathSync.native(path));
  return search(Buffer.from(folder))
    .filter(({ path, stats }) => stats.isFile() || (stats.isSymbolicLink() && staysInside(path)))
    .map(({ name }) => name);
}

function packed(found: readonly Copyable[]): PackedFile[] {
  return found
    .filter(({ stats }) => stats.isFile())
    .map(({ name, path, stats }) => ({ name, size: stats.size, read: () => readFileSync(path) }));
}
