import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logger, matchMaker } from "@colyseus/core";
import { refusalFor } from "@zmeika/protocol";
import type { Redis } from "ioredis";
import { Repeater } from "../operations/repeat.ts";
import { CLOSE_WATCH_MS, LeaseWatch, SILENT_MS } from "./lease-watch.ts";
import { openRedis } from "./redis-connection.ts";
import type { Sharing, Upkeep } from "./sharing.ts";
import { TolerantPresence } from "./tolerant-presence.ts";

const BEAT_MS = 1000;
const FIRST_CONTACT_MS = 3000;

/** The other processes get this long to restore their data after Redis has lost it. */
const SETTLING_MS = 2500;

const MEMBERS = "zmeika:processes";
const aliveKey = (processId: string): string => `zmeika:alive:${processId}`;

/** Tells Redis that this process is alive, and has the data of dead processes removed. */
export class Membership implements Sharing {
  readonly redis: Redis;
  readonly presence: TolerantPresence;
  processes: readonly string[] = [];
  readonly #watch = new LeaseWatch();
  #beats: Repeater | undefined;
  #beatCount = 0;
  #isInSync = false;
  #settledAt: number | undefined;
  #hasLeft = false;
  #isAway = false;

  constructor(url: string) {
    this.redis = openRedis(url);
    this.presence = new TolerantPresence(this.redis);
    this.redis.on("error", (error) => this.#noteOutage(error));
    this.redis.on("close", () => (this.#isInSync = false));
    // Colyseus checks another process only after a failed join, and mistakes an outage of Redis for that process's
    // death.
    matchMaker.setHealthChecksEnabled(false);
  }

  /** Waits briefly for Redis. If Redis is away, the process still starts, but is not ready until Redis answers. */
  async start(upkeep: Upkeep): Promise<void> {
    const signal = AbortSignal.timeout(FIRST_CONTACT_MS);
    if (this.redis.status !== "ready") await once(this.redis, "ready", { signal }).catch(() => undefined);
    // The subscriber has its own connection, which may open a little later.
    const cannotSubscribe = (): Promise<boolean> =>
      this.presence.checkSubscriber().then(
        () => false,
        () => true,
      );
    while (this.redis.status === "ready" && !signal.aborted && (await cannotSubscribe())) await sleep(10);
    this.#beats = new Repeater(
      () => this.#beatAndSweep(upkeep),
      () => (this.#isAway || this.#watch.hasOverdue ? CLOSE_WATCH_MS : BEAT_MS),
    );
    await this.#beats.start();
  }

  isReady(): boolean {
    return this.#isInSync;
  }

  noteFailure(error: unknown): void {
    this.#isInSync = false;
    this.#noteOutage(error);
  }

  async checkSettled(): Promise<void> {
    // Redis is asked, because this process learns of a loss only at its next beat.
    const isKnown = await this.redis.sismember(MEMBERS, matchMaker.processId).catch(() => 0);
    if (!isKnown || performance.now() < (this.#settledAt ?? 0)) throw refusalFor("gameListAway");
  }

  /** The other processes remove what this one leaves in Redis, as they do for a dead process. */
  async close(): Promise<void> {
    this.#hasLeft = true;
    this.#isInSync = false;
    void this.#beats?.stop();
    await this.redis.del(aliveKey(matchMaker.processId)).catch(() => undefined);
    this.presence.shutdown();
  }

  async #beatAndSweep(upkeep: Upkeep): Promise<void> {
    try {
      await this.#beat(upkeep);
      await this.#sweep(upkeep);
      if (this.#isAway) logger.info("Redis is back, and this process's games are listed again.");
      this.#isAway = false;
    } catch (error) {
      this.noteFailure(error);
    }
  }

  async #beat(upkeep: Upkeep): Promise<void> {
    const { processId } = matchMaker;
    await Promise.all([
      this.presence.checkSubscriber(),
      this.redis.set(aliveKey(processId), ++this.#beatCount, "PX", SILENT_MS),
      this.redis.sadd(MEMBERS, processId).then((added) => {
        // If this process was not a member, Redis has lost its data or another process took this one for dead.
        if (added > 0) this.#isInSync = false;
        if (!this.#isInSync)
          this.#settledAt = this.#settledAt === undefined ? 0 : performance.now() + SETTLING_MS;
      }),
    ]);
    if (this.#isInSync) return;
    this.#isInSync = true;
    await upkeep.restore();
  }

  async #sweep(upkeep: Upkeep): Promise<void> {
    const members = await this.redis.smembers(MEMBERS);
    const heartbeats = members.length > 0 ? await this.redis.mget(members.map(aliveKey)) : [];
    // If Redis's clock is set back, a dead process's key outlives it by that time.
    const counts = members.flatMap((processId, index) =>
      heartbeats[index] ? { lease: processId, beat: Number(heartbeats[index]) } : [],
    );
    const silent = this.#watch.silentAmong(counts, performance.now()).map(({ lease }) => lease);
    const dead = members.filter((id, index) => heartbeats[index] === null || silent.includes(id));
    this.processes = members.filter((id) => !dead.includes(id));
    for (const processId of dead) {
      await upkeep.sweep(processId);
      await matchMaker.stats.excludeProcess(processId);
      // This comes last, so that a process which had only stalled lists its rooms again after their removal.
      await this.redis.srem(MEMBERS, processId);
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
