import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const PARTIAL = ".partial";
const LONGEST_WRITE_MS = 60_000;

/** Keeps private JSON files of one kind, each whole or not at all. Several processes may share the folder. */
export class DiskFolder<Item> {
  readonly #folder: string;
  readonly #ending: string;

  constructor(folder: string, kind: string) {
    this.#folder = folder;
    this.#ending = `.${kind}.json`;
  }

  fileOf(name: string): string {
    return join(this.#folder, name + this.#ending);
  }

  async names(): Promise<string[]> {
    const files = await readdir(this.#folder).catch(() => []);
    // A process that was killed while writing leaves a part of a file, which holds names.
    for (const file of files.filter((each) => each.endsWith(PARTIAL)).map((each) => join(this.#folder, each)))
      if ((await ageOf(file)) > LONGEST_WRITE_MS) await removeFile(file);
    return files
      .filter((file) => file.endsWith(this.#ending))
      .map((file) => file.slice(0, -this.#ending.length));
  }

  /** Returns undefined if another process has just removed the file. */
  async read(name: string): Promise<{ item: Item; ageMs: number } | undefined> {
    const file = this.fileOf(name);
    try {
      return { item: JSON.parse(await readFile(file, "utf8")) as Item, ageMs: await ageOf(file) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }

  async write(name: string, item: Item): Promise<void> {
    const partial = this.fileOf(name) + PARTIAL;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(partial, JSON.stringify(item), { mode: 0o600, flush: true });
      await rename(partial, this.fileOf(name));
    } catch (error) {
      await removeFile(partial);
      throw error;
    }
  }

  remove(name: string): Promise<void> {
    return removeFile(this.fileOf(name));
  }
}

function ageOf(file: string): Promise<number> {
  return stat(file).then(
    ({ mtimeMs }) => Math.max(0, Date.now() - mtimeMs),
    () => 0,
  );
}

function removeFile(file: string): Promise<void> {
  return rm(file, { force: true }).catch(() => undefined);
}
