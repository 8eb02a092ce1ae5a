import { setTimeout as sleep } from "node:timers/promises";
import { refusalFor } from "@zmeika/protocol";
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

/** About 5,000 ordinary matches fit into this many bytes. */
const MOST_WAITING_BYTES = 32 * MEGABYTE;
const BYTES_BESIDE_REPLAY = 2000;
const RETRY_MS = 1000;
/** After this many failures the newest record is tried, so that bad records cannot hold up the others. */
const FAILURES_A_ROUND = 3;
const MOMENT_MS = 1000;
const EXPIRY_EVERY_MS = 60_000;

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** Stores this process's records in order, retries them during an outage of the database, and expires old ones. */
export class Archive {
  readonly #parts: Parts;
  readonly #db: Queries<{ saveMatch: typeof saveMatch; expire: typeof expire }>;
  readonly #waiting = new Map<string, MatchRecord>();
  readonly #shares: RateLimiterMemory;
  /** These addresses have used up their share of storage for today. */
  readonly #spent = new Set<string>();
  /** The log already says that these records are waiting. */
  readonly #delayed = new WeakSet<MatchRecord>();
  readonly #expiry = new Repeater(
    () => this.#expire(),
    () => (this.#hasMoreToExpire ? 0 : EXPIRY_EVERY_MS),
  );
  #hasMoreToExpire = false;
  #bytes = 0;
  #saving: Promise<void> | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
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
    if (this.#waiting.size > 0) this.#saving ??= this.#saveAll();
  }

  /** Waits briefly for a match that has just ended here to be stored, so that its players need not ask twice. */
  async waitBriefly(matchId: string): Promise<void> {
    if (this.#waiting.has(matchId))
      await pTimeout(this.emptied(), { milliseconds: MOMENT_MS, message: false });
  }

  async emptied(): Promise<void> {
    await this.#saving;
  }

  /** Waits for as long as results are still being stored. The remaining results are lost, and logged. */
  async close(): Promise<void> {
    for (let before = Infinity; this.waiting > 0 && this.waiting < before;) {
      before = this.waiting;
      await pTimeout(this.emptied(), { milliseconds: MOMENT_MS, message: false });
    }
    void this.#expiry.stop();
    for (const record of this.#waiting.values()) this.#drop(record, "the server is stopping");
  }

  async #saveAll(): Promise<void> {
    while (this.#waiting.size > 0) {
      let failures = 0;
      for (const record of this.#waiting.values())
        if (!(await this.#save(record)) && ++failures >= FAILURES_A_ROUND) break;
      const newest = failures > 0 ? [...this.#waiting.values()].slice(FAILURES_A_ROUND).at(-1) : undefined;
      if (newest) await this.#save(newest);
      if (failures > 0) await sleep(RETRY_MS);
    }
    this.#saving = null;
  }

  /** Returns false if the record must be tried again. */
  async #save(record: MatchRecord): Promise<boolean> {
    const { metrics, log } = this.#parts;
    if (!counts(record) && !this.hasShareFor(record.address)) {
      this.#drop(record, "its creator's address has stored its share for today");
      return true;
    }
    try {
      const bytes = await this.#db.saveMatch(record);
      if (this.#remove(record)) metrics.resultHandled("saved");
      await this.#charge(record.address, bytes);
      return true;
    } catch {
      if (!this.#delayed.has(record))
        log.warn({ match: record.id, waiting: this.waiting }, "A result waits for the database");
      this.#delayed.add(record);
      return false;
    }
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
    const wasWaiting = this.#waiting.delete(record.id);
    if (wasWaiting) this.#bytes -= sizeOf(record);
    return wasWaiting;
  }

  async #expire(): Promise<void> {
    const mostBytes = this.#parts.limits.maxGuestMegabytes * MEGABYTE;
    this.#hasMoreToExpire = await this.#db.expire(Date.now(), mostBytes).catch(() => false);
  }
}

function counts({ rated, contest }: MatchRecord): boolean {
  return rated || contest !== undefined;
}

function sizeOf({ replay }: MatchRecord): number {
  return replay.length + BYTES_BESIDE_REPLAY;
}
