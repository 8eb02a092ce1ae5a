import { setTimeout as sleep } from "node:timers/promises";
import { refusalFor } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { Allowance } from "../net/allowance.ts";
import { type Limits, MEGABYTE } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import type { Queries, Store } from "../store/store.ts";
import type { expire } from "./expire.ts";
import type { MatchRecord } from "./match-record.ts";
import type { saveMatch } from "./save-match.ts";

/** About 5,000 ordinary matches. */
const MOST_WAITING_BYTES = 32 * MEGABYTE;
const BYTES_BESIDE_REPLAY = 2000;
const RETRY_MS = 1000;
/** After these the newest is tried, so that records which the database never takes cannot hold up the rest. */
const FAILURES_A_ROUND = 3;
const MOMENT_MS = 1000;
const EXPIRY_EVERY_MS = 60_000;

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** Gets the records of this process into the database, in their order and through its outages, and expires old ones. */
export class Archive {
  readonly #parts: Parts;
  readonly #db: Queries<{ saveMatch: typeof saveMatch; expire: typeof expire }>;
  readonly #waiting = new Map<string, MatchRecord>();
  readonly #shares: Allowance;
  readonly #stopping = new AbortController();
  /** The addresses that have stored their share for today. */
  readonly #spent = new Set<string>();
  /** Those whose wait has been logged. */
  readonly #delayed = new WeakSet<MatchRecord>();
  #bytes = 0;
  #saving: Promise<void> | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
    this.#shares = new Allowance(
      parts.limits.maxMegabytesPerAddress * MEGABYTE,
      "day",
      "addressStorageLimit",
    );
    if (parts.store.exists) void this.#expireRegularly();
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  isWaiting(matchId: string): boolean {
    return this.#waiting.has(matchId);
  }

  /** Past its share, an address's new matches are neither rated nor stored. */
  hasShareFor(address: string): boolean {
    return !this.#spent.has(address);
  }

  checkShareFor(address: string): void {
    if (!this.hasShareFor(address)) throw refusalFor("addressStorageLimit");
  }

  /** Where the queue is full, other matches give way to those that count. */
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

  /** Gives a match that has just ended here a moment to be stored, so that its players need not ask twice. */
  async moment(matchId: string): Promise<void> {
    if (this.#waiting.has(matchId))
      await pTimeout(this.emptied(), { milliseconds: MOMENT_MS, message: false });
  }

  async emptied(): Promise<void> {
    await this.#saving;
  }

  /** It goes on for as long as results are being stored. The rest are lost, and logged. */
  async close(): Promise<void> {
    for (let before = Infinity; this.waiting > 0 && this.waiting < before;) {
      before = this.waiting;
      await pTimeout(this.emptied(), { milliseconds: MOMENT_MS, message: false });
    }
    this.#stopping.abort();
    for (const record of this.#waiting.values()) this.#drop(record, "the server is stopping");
  }

  async #saveAll(): Promise<void> {
    while (this.#waiting.size > 0) {
      let failures = 0;
      for (const record of this.#waiting.values())
        if (!(await this.#save(record)) && ++failures >= FAILURES_A_ROUND) break;
      const newest = failures > 0 ? [...this.#waiting.values()].slice(FAILURES_A_ROUND).at(-1) : undefined;
      if (newest) await this.#save(newest);
      if (failures > 0) await this.#pause(RETRY_MS);
    }
    this.#saving = null;
  }

  /** Returns whether it is done with. */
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
    if (address === SERVER_ITSELF || (await this.#shares.spend(address, bytes)) || this.#spent.has(address))
      return;
    this.#spent.add(address);
    setTimeout(() => this.#spent.delete(address), await this.#shares.msToRenewal(address)).unref();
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

  async #expireRegularly(): Promise<void> {
    const { limits } = this.#parts;
    while (!this.#stopping.signal.aborted) {
      const hasMore = await this.#db
        .expire(Date.now(), limits.maxGuestMegabytes * MEGABYTE)
        .catch(() => false);
      if (!hasMore) await this.#pause(EXPIRY_EVERY_MS);
    }
  }

  async #pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#stopping.signal }).catch(() => undefined);
  }
}

function counts({ rated, contest }: MatchRecord): boolean {
  return rated || contest !== undefined;
}

function sizeOf({ replay }: MatchRecord): number {
  return replay.length + BYTES_BESIDE_REPLAY;
}
