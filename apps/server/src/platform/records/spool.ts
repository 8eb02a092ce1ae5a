import type { Logger } from "pino";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { DiskFolder } from "../operations/disk-folder.ts";
import type { MatchRecord } from "./match-record.ts";

/** Keeps records on disk, one in each file, while they wait for the database. Several processes may share the folder. */
export class Spool {
  readonly #folder: DiskFolder<MatchRecord>;
  readonly #log: Logger;
  /** Holds each written record's last change on disk, by match id. */
  readonly #written = new Map<string, Promise<boolean>>();
  #removing = Promise.resolve();

  constructor(folder: string, log: Logger) {
    this.#folder = new DiskFolder(folder, "result");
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
    this.#removing = Promise.all([writing, this.#removing]).then(() => this.#folder.remove(matchId));
  }

  /** Resolves when the files of the removed records are gone. */
  settled(): Promise<void> {
    return this.#removing;
  }

  /** Returns the records that other processes or earlier runs have left, oldest first. */
  async takeOthers(): Promise<MatchRecord[]> {
    const records: MatchRecord[] = [];
    for (const matchId of await this.#folder.names()) {
      if (this.#written.has(matchId)) continue;
      try {
        const found = await this.#folder.read(matchId);
        if (!found) continue;
        records.push(found.item);
        this.#written.set(matchId, Promise.resolve(true));
      } catch {
        this.#log.error({ file: this.#folder.fileOf(matchId) }, "A waiting result cannot be read");
        this.#written.set(matchId, Promise.resolve(false));
      }
    }
    return records.sort((a, b) => a.finishedAt.localeCompare(b.finishedAt));
  }

  async #write(record: MatchRecord): Promise<boolean> {
    try {
      await this.#folder.write(record.id, { ...record, address: SERVER_ITSELF });
      return true;
    } catch (error) {
      this.#log.error(
        { match: record.id, why: (error as Error).message },
        "A waiting result cannot be written to disk",
      );
      return false;
    }
  }
}
