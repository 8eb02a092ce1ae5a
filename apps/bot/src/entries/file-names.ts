import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, sep } from "node:path";

/** A name does not say which code page it is in. These are the two that Windows uses for Cyrillic. */
const CODE_PAGES = ["ibm866", "windows-1251"];

/** Reads a file name. If it is not UTF-8, the code page that gives the most Russian letters is used. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const letters = (text: string): number => text.match(/[а-яё]/gi)?.length ?? 0;
  const readings = CODE_PAGES.map((page) => new TextDecoder(page).decode(bytes));
  return readings.reduce((best, text) => (letters(text) > letters(best) ? text : best));
}

export function childPath(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(sep), name]);
}

/**
 * Finds the bytes of an absolute path whose names may not be UTF-8. Such a name was either read by `decodeName`, or
 * damaged by Node when it read the command line. It returns undefined unless exactly one file fits.
 */
export function pathOnDisk(path: string): Buffer | undefined {
  if (existsSync(path)) return Buffer.from(path);
  const folder = dirname(path) === path ? undefined : pathOnDisk(dirname(path));
  if (!folder) return undefined;
  try {
    const [name, other] = readdirSync(folder, "buffer").filter((each) =>
      [decodeName(each), each.toString()].includes(basename(path)),
    );
    return name && !other ? childPath(folder, name) : undefined;
  } catch {
    // The parent is a file, or cannot be read.
    return undefined;
  }
}
