import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import type { MatchRecord } from "./match-record.ts";

const ENDING = ".result.json";
const PARTIAL = ".partial";
const LONGEST_WRITE_MS = 60_000;

/** Keeps records on disk, one in each file, while they wait for the database. Several processes may share the folder. */
export class Spool {
  readonly #folder: string;
  readonly #log: Logger;
  /** Holds each written record's last change on disk, by match id. */
  readonly #written = new Map<string, Promise<boolean>>();
  #removing = Promise.resolve();

  constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Resolves with whether the record is on disk. A write that has failed is tried again. */
  put(record: MatchRecord): Promise<boolean> {
    const before = this.#written.get(record.id) ?? Promise.resolve(false);
    const writing = before.then((isOnDisk) => isOnDisk || this.#write(record));
    this.#written.set(record.id, writing);
    return writing;
  }

  remove(matchId: string): void {
    const writing = this.#written.get(matchId);
    if (!writing) return;
    this.#written.delete(matchId);
    this.#removing = Promise.all([writing, this.#removing]).then(() => removeFile(this.#fileOf(matchId)));
  }

  /** Resolves when the files of the removed records are gone. */
  settled(): Promise<void> {
    return this.#removing;
  }

  /** Returns the records that other processes or earlier runs have left, oldest first. */
  async takeOthers(): Promise<MatchRecord[]> {
    const records: MatchRecord[] = [];
    for (const name of await readdir(this.#folder).catch(() => [])) {
      if (name.endsWith(PARTIAL)) await removeIfAbandoned(join(this.#folder, name));
      const matchId = name.slice(0, -ENDING.length);
      if (!name.endsWith(ENDING) || this.#written.has(matchId)) continue;
      try {
        records.push(JSON.parse(await readFile(this.#fileOf(matchId), "utf8")) as MatchRecord);
        this.#written.set(matchId, Promise.resolve(true));
      } catch (error) {
        // Another process may just have stored it.
        if ((error as NodeJS.ErrnoException).code === "ENOENT") continue;
        this.#log.error({ file: this.#fileOf(matchId) }, "A waiting result cannot be read");
        this.#written.set(matchId, Promise.resolve(false));
      }
    }
    return records.sort((a, b) => a.finishedAt.localeCompare(b.finishedAt));
  }

  async #write(record: MatchRecord): Promise<boolean> {
    const partial = this.#fileOf(record.id) + PARTIAL;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      const text = JSON.stringify({ ...record, address: SERVER_ITSELF } satisfies MatchRecord);
      await writeFile(partial, text, { mode: 0o600, flush: true });
      await rename(partial, this.#fileOf(record.id));
      return true;
    } catch (error) {
      this.#log.error(
        { match: record.id, why: (error as Error).message },
        "A waiting result cannot be written to disk",
      );
      await removeFile(partial);
      return false;
    }
  }

  #fileOf(matchId: string): string {
    return join(this.#folder, matchId + ENDING);
  }
}

/** A process that was killed while writing leaves a part of a record, which holds names. */
async function removeIfAbandoned(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (found && Date.now() - found.mtimeMs > LONGEST_WRITE_MS) await removeFile(file);
}

function removeFile(file: string): Promise<void> {
  return rm(file, { force: true }).catch(() => undefined);
}
