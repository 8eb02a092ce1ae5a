import { readdirSync, statSync } from "node:fs";
import { ADDED_TXT, headOf, mentions, SOURCE_FILE } from "../brains/brain-files.ts";
import { childPath } from "./file-names.ts";
import { type Found, walk } from "./walk.ts";

/** A folder such as `__pycache__` is not a helper, because it holds parts of every entrant. */
export const HELPER = /^_(?!_)/;
/** Python can import a folder or a file with such a name. */
const MODULE = /^[^.]+$|\.(pyc?|py\.txt|so)$/;

/**
 * Names the helpers in `folder` that belong to the bot in `file`. A file gets a module only if it, or one of its helpers,
 * names that module. Python's own library tries to import names such as `_winapi`, so a rival's file of that
 * name would run inside the bot.
 */
export function helpersOf(file: Buffer, folder: Buffer): string[] {
  const all = readdirSync(folder, { withFileTypes: true })
    .filter((each) => HELPER.test(each.name) && !each.isSymbolicLink())
    .map((each) => each.name);
  const helpers = new Set<string>();
  const addNamedIn = (path: Buffer): void => {
    const text = Buffer.from(headOf(path), "latin1").toString();
    for (const name of all) if (!helpers.has(name) && mentions(text, name.replace(/\..*/, ""))) add(name);
  };
  const add = (name: string): void => {
    helpers.add(name);
    for (const each of withContents(name, childPath(folder, Buffer.from(name))))
      if (each.stats.isFile() && SOURCE_FILE.test(each.name.replace(ADDED_TXT, ""))) addNamedIn(each.path);
  };
  // A rival's file must not bring in a module, so only named helpers are read.
  addNamedIn(file);
  return all.filter((name) => helpers.has(name) || !MODULE.test(name));
}

export type Copyable = Omit<Found, "isUtf8">;

export function withContents(name: string, path: Buffer): Copyable[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [{ name, path, stats }] : [];
  return [...walk(path)].map((each) => ({ ...each, name: `${name}/${each.name}` }));
}
