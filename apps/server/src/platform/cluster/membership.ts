import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logger, matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import type { SharedListings } from "./shared-listings.ts";
import type { TolerantPresence } from "./tolerant-presence.ts";

const BEAT_MS = 1000;
const RETRY_MS = 250;
/** A process that is silent for this long counts as dead. */
const ALIVE_MS = 4000;
const FIRST_CONTACT_MS = 3000;

const MEMBERS = "zmeika:processes";
const aliveKey = (processId: string): string => `zmeika:alive:${processId}`;

/** Keeps this process known in Redis, and takes the games of dead ones off the list. */
export class Membership {
  readonly #redis: Redis;
  readonly #presence: TolerantPresence;
  readonly #listings: SharedListings;
  #timer: NodeJS.Timeout | undefined;
  #hasLeft = false;
  #isAway = false;

  constructor(redis: Redis, presence: TolerantPresence, listings: SharedListings) {
    this.#redis = redis;
    this.#presence = presence;
    this.#listings = listings;
    redis.on("error", (error) => this.#noteOutage(error));
    redis.on("close", () => listings.fallOutOfStep());
  }

  /** Waits a moment for Redis. Without it the process starts anyway, and is not ready until it appears. */
  async join(): Promise<void> {
    const signal = AbortSignal.timeout(FIRST_CONTACT_MS);
    if (this.#redis.status !== "ready") await once(this.#redis, "ready", { signal }).catch(() => undefined);
    // The subscriber's connection is a moment behind.
    const isDeaf = (): Promise<boolean> =>
      this.#presence.checkSubscriber().then(
        () => false,
        () => true,
      );
    while (this.#redis.status === "ready" && !signal.aborted && (await isDeaf())) await sleep(10);
    await this.#keepBeating();
  }

  /** The others clear up what is left, as they do for a dead process. */
  async leave(): Promise<void> {
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    await this.#redis.del(aliveKey(matchMaker.processId)).catch(() => undefined);
  }

  async #keepBeating(): Promise<void> {
    try {
      await this.#beat();
      await this.#sweep();
      if (this.#isAway) logger.info("Redis is back, and this process's games are listed again.");
      this.#isAway = false;
    } catch (error) {
      this.#listings.fallOutOfStep();
      this.#noteOutage(error);
    }
    if (this.#hasLeft) return;
    this.#timer = setTimeout(() => void this.#keepBeating(), this.#isAway ? RETRY_MS : BEAT_MS);
  }

  async #beat(): Promise<void> {
    const { processId } = matchMaker;
    const [, , added] = await Promise.all([
      this.#presence.checkSubscriber(),
      this.#redis.set(aliveKey(processId), "", "PX", ALIVE_MS),
      this.#redis.sadd(MEMBERS, processId),
    ]);
    // Not being a member means that Redis is empty, or that a peer took this process for dead.
    if (added > 0 || !this.#listings.isInStep) await this.#listings.restore();
  }

  async #sweep(): Promise<void> {
    const members = await this.#redis.smembers(MEMBERS);
    if (members.length === 0) return;
    const signs = await this.#redis.mget(members.map(aliveKey));
    for (const processId of members.filter((_, index) => signs[index] === null)) {
      await this.#listings.cleanup(processId);
      await matchMaker.stats.excludeProcess(processId);
      if (!this.#listings.isInStep) return;
      // Last, so that a process which had only stalled lists its rooms again after their removal.
      await this.#redis.srem(MEMBERS, processId);
      logger.info(`Process ${processId} is gone, and its games are off the list.`);
    }
  }

  #noteOutage(error: unknown): void {
    if (this.#isAway || this.#hasLeft) return;
    this.#isAway = true;
    // The message alone: the error of a failed login carries the password.
    const cause = error instanceof Error ? error.message : "no answer";
    logger.warn(`Redis is away (${cause}). Running games go on; matchmaking is refused until it is back.`);
  }
}
