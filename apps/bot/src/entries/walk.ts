import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type Stats } from "node:fs";
import { childPath, decodeName } from "./file-names.ts";

export interface Found {
  /** This is the path inside the folder, with `/` between its names. */
  readonly name: string;
  readonly path: Buffer;
  readonly isUtf8: boolean;
  readonly stats: Stats;
}

/** Yields what a folder holds, level by level. It never follows a link, and skips the names that match `skipped`. */
export function* walk(folder: Buffer, skipped?: RegExp): Generator<Found> {
  const folders = [{ path: folder, prefix: "" }];
  for (const parent of folders)
    for (const bytes of namesIn(parent.path)) {
      const name = decodeName(bytes);
      if (skipped?.test(name)) continue;
      const path = childPath(parent.path, bytes);
      const stats = lstatSync(path);
      if (stats.isDirectory()) folders.push({ path, prefix: `${parent.prefix}${name}/` });
      yield { name: parent.prefix + name, path, isUtf8: isUtf8(bytes), stats };
    }
}

/** A folder that the user may not read counts as empty, because the bot could not read it either. */
function namesIn(folder: Buffer): Buffer[] {
  try {
    return readdirSync(folder, "buffer").sort((a, b) => a.compare(b));
  } catch {
    return [];
  }
}
