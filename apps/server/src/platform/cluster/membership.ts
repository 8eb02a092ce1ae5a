import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logger, matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { Repeater } from "../operations/repeat.ts";
import type { SharedListings } from "./shared-listings.ts";
import type { TolerantPresence } from "./tolerant-presence.ts";

const BEAT_MS = 1000;
const RETRY_MS = 250;
/** A process that is silent for this long counts as dead. */
const ALIVE_MS = 4000;
const FIRST_CONTACT_MS = 3000;

const MEMBERS = "zmeika:processes";
const aliveKey = (processId: string): string => `zmeika:alive:${processId}`;

/** Tells Redis that this process is alive, and takes the games of dead processes off the list. */
export class Membership {
  readonly #redis: Redis;
  readonly #presence: TolerantPresence;
  readonly #listings: SharedListings;
  readonly #beats = new Repeater(
    () => this.#beatAndSweep(),
    () => (this.#isAway ? RETRY_MS : BEAT_MS),
  );
  #hasLeft = false;
  #isAway = false;

  constructor(redis: Redis, presence: TolerantPresence, listings: SharedListings) {
    this.#redis = redis;
    this.#presence = presence;
    this.#listings = listings;
    redis.on("error", (error) => this.#noteOutage(error));
    redis.on("close", () => listings.markOutOfSync());
  }

  /** Waits briefly for Redis. If Redis is away, the process still starts, but is not ready until Redis answers. */
  async join(): Promise<void> {
    const signal = AbortSignal.timeout(FIRST_CONTACT_MS);
    if (this.#redis.status !== "ready") await once(this.#redis, "ready", { signal }).catch(() => undefined);
    // The subscriber has its own connection, which may open a little later.
    const cannotSubscribe = (): Promise<boolean> =>
      this.#presence.checkSubscriber().then(
        () => false,
        () => true,
      );
    while (this.#redis.status === "ready" && !signal.aborted && (await cannotSubscribe())) await sleep(10);
    await this.#beats.start();
  }

  /** The other processes remove what this one leaves in Redis, as they do for a dead process. */
  async leave(): Promise<void> {
    this.#hasLeft = true;
    void this.#beats.stop();
    await this.#redis.del(aliveKey(matchMaker.processId)).catch(() => undefined);
  }

  async #beatAndSweep(): Promise<void> {
    try {
      await this.#beat();
      await this.#sweep();
      if (this.#isAway) logger.info("Redis is back, and this process's games are listed again.");
      this.#isAway = false;
    } catch (error) {
      this.#listings.markOutOfSync();
      this.#noteOutage(error);
    }
  }

  async #beat(): Promise<void> {
    const { processId } = matchMaker;
    const [, , added] = await Promise.all([
      this.#presence.checkSubscriber(),
      this.#redis.set(aliveKey(processId), "", "PX", ALIVE_MS),
      this.#redis.sadd(MEMBERS, processId),
    ]);
    // If this process was not a member, Redis has lost its data or another process took this one for dead.
    if (added > 0 || !this.#listings.isInSync) await this.#listings.restore();
  }

  async #sweep(): Promise<void> {
    const members = await this.#redis.smembers(MEMBERS);
    if (members.length === 0) return;
    const heartbeats = await this.#redis.mget(members.map(aliveKey));
    for (const processId of members.filter((_, index) => heartbeats[index] === null)) {
      await this.#listings.cleanup(processId);
      await matchMaker.stats.excludeProcess(processId);
      if (!this.#listings.isInSync) return;
      // This comes last, so that a process which had only stalled lists its rooms again after their removal.
      await this.#redis.srem(MEMBERS, processId);
      logger.info(`Process ${processId} is gone, and its games are off the list.`);
    }
  }

  #noteOutage(error: unknown): void {
    if (this.#isAway || this.#hasLeft) return;
    this.#isAway = true;
    // Only the message is logged, because the error of a failed login contains the password.
    const cause = error instanceof Error ? error.message : "no answer";
    logger.warn(`Redis is away (${cause}). Running games go on; matchmaking is refused until it is back.`);
  }
}
