import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";

type Listener = Parameters<RedisPresence["subscribe"]>[1];

/**
 * Rooms' channels have random names, so the Redis user needs access to all channels. This channel tests that
 * access.
 */
const PROBE_CHANNEL = "$probe";

/**
 * Colyseus does not catch the errors of these calls, so each would be an unhandled rejection while Redis is away.
 * Ignoring them is safe: subscriptions are renewed on reconnection, and requests between processes time out.
 */
export class TolerantPresence extends RedisPresence {
  #hasMissedChannels = false;

  constructor(redis: Redis) {
    super(redis);
    // Colyseus's listeners log every attempt to reconnect. `Membership` logs an outage only once.
    for (const connection of [this.pub, this.sub]) {
      connection.removeAllListeners("error").on("error", () => undefined);
    }
  }

  /** Rejects if the subscriber cannot receive messages. A quiet subscriber would never notice a dead connection. */
  async checkSubscriber(): Promise<void> {
    try {
      await this.sub.subscribe(PROBE_CHANNEL);
      if (this.#hasMissedChannels) this.resubscribeAll();
      this.#hasMissedChannels = false;
    } catch (error) {
      this.#hasMissedChannels = true;
      throw error;
    }
  }

  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => undefined);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  /** Colyseus would send `QUIT` here, and wait for an answer that may never come. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
