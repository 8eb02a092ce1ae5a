import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { textOf } from "@zmeika/runner";
import { ADDED_TXT } from "../brains/brain-files.ts";
import { decodeName } from "./file-names.ts";
import { scratchFolder } from "./paths.ts";

export interface PackedFile {
  readonly name: string;
  readonly size: number;
  read(): Buffer | Promise<Buffer>;
}

const MOST_MB = 100;
const MOST_FILES = 5000;
const MOST_LEVELS = 20;
const LITTER = /(^|\/)(__MACOSX|__pycache__|\.git|\.?venv)\//;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const UNICODE_PATH = 0x7075;

/** Lists the files of an archive without its links, which could lead out of the entry. */
export async function filesInZip(path: Buffer): Promise<PackedFile[]> {
  if (statSync(path).size > MOST_MB * 2 ** 20) throw new Error(`it is larger than ${MOST_MB} MB`);
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.fromBufferPromise(readFileSync(path), { decodeStrings: false }).catch(() => {
    throw new Error("it is damaged, or is not a zip archive. Make the archive again");
  });
  const files: PackedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileNameRaw, extraFields, generalPurposeBitFlag } = entry;
    const name = extraFields.some(({ id }) => id === UNICODE_PATH)
      ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
      : decodeName(fileNameRaw).replaceAll("\\", "/").normalize();
    if (yauzl.validateFileName(name)) throw new Error(`the path ${textOf(name)} leads out of the archive`);
    if (name.endsWith("/") || ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK) continue;
    if (!entry.canDecodeFileData())
      throw new Error("it has a password, or an unusual kind of compression. Make an ordinary zip archive");
    // The stream fails as soon as a file is longer than the archive says.
    const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(entry));
    files.push({ name, size: entry.uncompressedSize, read });
  }
  return files;
}

/** Writes files into a scratch folder, and takes `.txt` off a name such as `bot.py.txt`. The stamp is their hash. */
export async function unpack(all: readonly PackedFile[]): Promise<{ folder: string; stamp: string }> {
  const files = all.filter(({ name }) => !LITTER.test(name));
  if (files.length > MOST_FILES) throw new Error(`it holds more than ${MOST_FILES} files`);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MB * 2 ** 20)
    throw new Error(`its files are larger than ${MOST_MB} MB together`);
  if (files.some(({ name }) => name.split("/").length > MOST_LEVELS))
    throw new Error(`it has more than ${MOST_LEVELS} levels of folders`);

  const folder = scratchFolder();
  const hash = createHash("sha256");
  const names = new Set(files.map(({ name }) => name));
  for (const file of files) {
    const meant = file.name.replace(ADDED_TXT, "");
    const path = join(folder, names.has(meant) ? file.name : meant);
    const bytes = await file.read();
    hash.update(`${file.name} ${bytes.length}\n`).update(bytes);
    try {
      mkdirSync(dirname(path), { recursive: true });
      // An archive from Windows cannot say which files are executable.
      writeFileSync(path, bytes, { mode: 0o700 });
    } catch (cause) {
      const { code = "" } = cause as NodeJS.ErrnoException;
      throw new Error(`the file ${textOf(file.name)} cannot be written (${code})`, { cause });
    }
  }
  return { folder, stamp: hash.digest("hex") };
}
