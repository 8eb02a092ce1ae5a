import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

let scratch: string | undefined;

/** Makes an empty folder, which is deleted when the command ends. */
export function scratchFolder(): string {
  if (scratch === undefined) {
    const made = (scratch = realpathSync(mkdtempSync(join(tmpdir(), "zmeika-entries-"))));
    process.once("exit", () => {
      try {
        rmSync(made, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // A file that is still in use must not turn a finished run into a failure.
      }
    });
  }
  return mkdtempSync(scratch + sep);
}

/** A folder also holds itself. */
export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Lists the folders that hold a path, with the nearest first. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** Node looks for a file's packages in these folders. */
export function packageFolders(path: string): string[] {
  return foldersAbove(path).map((folder) => join(folder, "node_modules"));
}
