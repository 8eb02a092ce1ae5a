import { setTimeout as sleep } from "node:timers/promises";
import { refusalFor } from "@zmeika/protocol";
import { Mutex } from "async-mutex";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { type Limits, MEGABYTE } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { Repeater } from "../operations/repeat.ts";
import type { Queries, Store } from "../store/store.ts";
import { DAY_MS } from "../store/tables.ts";
import type { expire } from "./expire.ts";
import type { MatchRecord } from "./match-record.ts";
import type { saveMatch } from "./save-match.ts";
import { Spool } from "./spool.ts";

/** About 5,000 ordinary matches fit into this many bytes. */
const MOST_WAITING_BYTES = 32 * MEGABYTE;
const BYTES_BESIDE_REPLAY = 2000;
const RETRY_MS = 1000;
const MOST_IN_A_BATCH = 100;
const MOST_BYTES_IN_A_BATCH = MEGABYTE;
/** When this many records have failed one after another, the database is probably away. */
const FAILURES_A_ROUND = 3;
/** A record that has not been stored in this time is written to disk. */
const SPOOL_AFTER_MS = 500;
const MOMENT_MS = 1000;
/** A batch shows no progress until all of it is stored, so a stopping server gives a large one more time. */
const CLOSING_MS_A_RECORD = 30;
const EXPIRY_EVERY_MS = 60_000;
const EXPIRY_REST_MS = 50_000;

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
  /** Without a folder, the records wait only in memory. */
  readonly folder?: string | undefined;
}

/**
 * Stores this process's records in order, retries them during an outage of the database, and expires old ones. The
 * records that arrive while one batch is being stored make the next batch, so one connection is enough.
 */
export class Archive {
  readonly #parts: Parts;
  readonly #db: Queries<{ saveMatch: typeof saveMatch; expire: typeof expire }>;
  readonly #spool: Spool | undefined;
  readonly #waiting = new Map<string, MatchRecord>();
  /** These waiting records failed while the database took others. They are retried apart, so they hold up nothing. */
  readonly #rejected = new Set<MatchRecord>();
  readonly #shares: RateLimiterMemory;
  /** These addresses have used up their share of storage for today. */
  readonly #spent = new Set<string>();
  /** The log already says that these records are waiting. */
  readonly #delayed = new WeakSet<MatchRecord>();
  readonly #expiry = new Repeater(
    () => this.#expire(),
    () => (this.#hasMoreToExpire ? 0 : EXPIRY_EVERY_MS),
  );
  readonly #recovering = new Mutex();
  /** These records came from disk. */
  readonly #recovered = new WeakSet<MatchRecord>();
  #hasMoreToExpire = false;
  #bytes = 0;
  #saving: Promise<void> | null = null;
  #retrying: Promise<void> | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
    this.#spool = parts.folder === undefined ? undefined : new Spool(parts.folder, parts.log);
    const points = parts.limits.maxMegabytesPerAddress * MEGABYTE;
    this.#shares = new RateLimiterMemory({ points, duration: DAY_MS / 1000 });
    if (parts.store.exists) void this.#expiry.start();
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  isWaiting(matchId: string): boolean {
    return this.#waiting.has(matchId);
  }

  /** When an address has used up its share of storage, its new matches are neither rated nor stored. */
  hasShareFor(address: string): boolean {
    return !this.#spent.has(address);
  }

  checkShareFor(address: string): void {
    if (!this.hasShareFor(address)) throw refusalFor("addressStorageLimit");
  }

  /** Queues a record for storing. If the queue is full, rated and contest matches push out the others. */
  keep(record: MatchRecord): void {
    if (!this.#parts.store.exists) return;
    this.#waiting.set(record.id, record);
    this.#bytes += sizeOf(record);
    for (const other of counts(record) ? this.#waiting.values() : []) {
      if (this.#bytes <= MOST_WAITING_BYTES) break;
      if (!counts(other)) this.#drop(other, "too many results are waiting");
    }
    if (this.#bytes > MOST_WAITING_BYTES) this.#drop(record, "too many results are waiting");
    if (this.#waiting.size > this.#rejected.size) this.#saving ??= this.#saveAll();
    const { id } = record;
    const spool = (): void => {
      const waiting = this.#waiting.get(id);
      if (waiting) void this.#spool?.put(waiting);
    };
    if (this.#parts.store.isUp) setTimeout(spool, SPOOL_AFTER_MS).unref();
    else spool();
  }

  /** Queues the records that stopped or dead processes have left on disk, and waits briefly for them to be stored. */
  recover(): Promise<void> {
    return this.#recovering.runExclusive(async () => {
      for (const record of (await this.#spool?.takeOthers()) ?? []) {
        this.keep(record);
        this.#recovered.add(record);
      }
      const isAwaited = (record: MatchRecord): boolean =>
        this.#recovered.has(record) && !this.#rejected.has(record);
      if ([...this.#waiting.values()].some(isAwaited)) await this.#waitWhileStoring();
    });
  }

  /** Writes the waiting records to disk now. Returns the match ids of those that are there. */
  async putOnDisk(): Promise<Set<string>> {
    const records = [...this.#waiting.values()];
    const areOnDisk = await Promise.all(records.map(async (record) => this.#spool?.put(record)));
    return new Set(records.filter((_, index) => areOnDisk[index]).map(({ id }) => id));
  }

  /** Waits briefly for a match that has just ended here to be stored, so that its players need not ask twice. */
  async waitBriefly(matchId: string): Promise<void> {
    if (this.#saving && this.#waiting.has(matchId))
      await pTimeout(this.#saving, { milliseconds: MOMENT_MS, message: false });
  }

  /** Resolves when each waiting record is stored, or is on disk for the next start. */
  async secured(): Promise<void> {
    await this.#waitWhileStoring();
    const onDisk = await this.putOnDisk();
    if ([...this.#waiting.keys()].some((id) => !onDisk.has(id))) await this.emptied();
  }

  async emptied(): Promise<void> {
    await this.#saving;
    await this.#retrying;
  }

  /** The results that cannot be stored now stay on disk for the next start. */
  async close(): Promise<void> {
    await this.#waitWhileStoring();
    void this.#expiry.stop();
    for (const record of this.#waiting.values()) {
      if (!(await this.#spool?.put(record))) this.#drop(record, "the server is stopping");
      else if (this.#waiting.delete(record.id))
        this.#parts.log.warn({ match: record.id }, "A result waits on disk for the next start");
    }
    this.#rejected.clear();
    await this.#spool?.settled();
  }

  async #waitWhileStoring(): Promise<void> {
    for (let before = Infinity; this.waiting > 0 && this.waiting < before;) {
      before = this.waiting;
      const milliseconds = MOMENT_MS + CLOSING_MS_A_RECORD * Math.min(before, MOST_IN_A_BATCH);
      await pTimeout(this.emptied(), { milliseconds, message: false });
    }
  }

  async #saveAll(): Promise<void> {
    while (this.#waiting.size > this.#rejected.size) if (!(await this.#saveRound())) await sleep(RETRY_MS);
    this.#saving = null;
  }

  /** Halves a batch that fails, to find the record at fault. Returns false if the database seems to be away. */
  async #saveRound(): Promise<boolean> {
    const batches = batchesOf([...this.#waiting.values()].filter((record) => !this.#rejected.has(record)));
    const failed: MatchRecord[] = [];
    for (let batch; failed.length < FAILURES_A_ROUND && (batch = batches.shift());) {
      const half = Math.ceil(batch.length / 2);
      if (await this.#save(batch)) this.#reject(failed.splice(0));
      else if (batch.length > 1) batches.unshift(batch.slice(0, half), batch.slice(half));
      else failed.push(...batch);
    }
    // Any other record can show that the database works, and that the fault is in those that failed.
    const others = batches.flat();
    const other = others[Math.floor(Math.random() * others.length)];
    if (other && (await this.#save([other]))) this.#reject(failed.splice(0));
    return failed.length === 0;
  }

  #reject(records: readonly MatchRecord[]): void {
    for (const record of records) if (this.#waiting.has(record.id)) this.#rejected.add(record);
    if (this.#rejected.size > 0) this.#retrying ??= this.#retryRejected();
  }

  async #retryRejected(): Promise<void> {
    while (this.#rejected.size > 0)
      for (const record of this.#rejected) if (!(await this.#save([record]))) await sleep(RETRY_MS);
    this.#retrying = null;
  }

  /** Returns false if the records must be tried again. */
  async #save(batch: readonly MatchRecord[]): Promise<boolean> {
    const { metrics, log } = this.#parts;
    for (const record of batch)
      if (this.#waiting.has(record.id) && !this.#mayStore(record))
        this.#drop(record, "its creator's address has stored its share for today");
    const records = batch.filter(({ id }) => this.#waiting.has(id));
    const [first] = records;
    if (!first) return true;
    try {
      const sizes = await this.#db.saveMatch(...records);
      for (const [index, record] of records.entries()) {
        if (sizes[index] === null) this.#drop(record, "another process has played its match on");
        else if (this.#remove(record)) metrics.resultHandled("saved");
        await this.#charge(record.address, sizes[index] ?? 0);
      }
      return true;
    } catch {
      if (records.length > 1 || this.#delayed.has(first)) return false;
      log.warn({ match: first.id, waiting: this.waiting }, "A result waits for the database");
      this.#delayed.add(first);
      return false;
    }
  }

  #mayStore(record: MatchRecord): boolean {
    return counts(record) || record.isForTable === true || this.hasShareFor(record.address);
  }

  async #charge(address: string, bytes: number): Promise<void> {
    if (address === SERVER_ITSELF) return;
    const { consumedPoints, msBeforeNext } = await this.#shares.penalty(address, bytes);
    if (consumedPoints <= this.#shares.points || this.#spent.has(address)) return;
    this.#spent.add(address);
    setTimeout(() => this.#spent.delete(address), msBeforeNext).unref();
  }

  #drop(record: MatchRecord, why: string): void {
    this.#remove(record);
    this.#parts.metrics.resultHandled("dropped");
    this.#parts.log.error({ match: record.id, why }, "A result was not stored");
  }

  #remove(record: MatchRecord): boolean {
    this.#rejected.delete(record);
    const wasWaiting = this.#waiting.delete(record.id);
    this.#spool?.remove(record.id);
    if (wasWaiting) this.#bytes -= sizeOf(record);
    return wasWaiting;
  }

  async #expire(): Promise<void> {
    const mostBytes = this.#parts.limits.maxGuestMegabytes * MEGABYTE;
    this.#hasMoreToExpire = await this.#db.expire(Date.now(), mostBytes, EXPIRY_REST_MS).catch(() => false);
  }
}

function batchesOf(records: readonly MatchRecord[]): MatchRecord[][] {
  const batches: MatchRecord[][] = [];
  let bytes = 0;
  for (const record of records) {
    const last = batches.at(-1);
    bytes += sizeOf(record);
    if (last && last.length < MOST_IN_A_BATCH && bytes <= MOST_BYTES_IN_A_BATCH) last.push(record);
    else {
      batches.push([record]);
      bytes = sizeOf(record);
    }
  }
  return batches;
}

function counts({ rated, contest }: MatchRecord): boolean {
  return rated || contest !== undefined;
}

function sizeOf({ replay }: MatchRecord): number {
  return replay.length + BYTES_BESIDE_REPLAY;
}
