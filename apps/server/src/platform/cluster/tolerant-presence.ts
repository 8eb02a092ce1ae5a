import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";

type Listener = Parameters<RedisPresence["subscribe"]>[1];

/** Rooms' channels have random names, so a user needs the right to all, and only that covers this one. */
const PROBE_CHANNEL = "$probe";

/**
 * Colyseus makes these calls without catching, so with Redis away each would be an unhandled rejection.
 * Nothing is lost for good: subscriptions are renewed on reconnection, and requests between processes time out.
 */
export class TolerantPresence extends RedisPresence {
  #hasMissedChannels = false;

  constructor(redis: Redis) {
    super(redis);
    // The stock listeners log every attempt to reconnect. The membership logs an outage once.
    for (const connection of [this.pub, this.sub]) {
      connection.removeAllListeners("error").on("error", () => undefined);
    }
  }

  /** Fails unless messages arrive. It also exposes a dead line, which a quiet subscriber would never notice. */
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

  /** Counts those who wait to create the same room; 1 means that nobody else does. */
  override hincrbyex(key: string, field: string, value: number, seconds: number): Promise<number> {
    return super.hincrbyex(key, field, value, seconds).catch(() => 1);
  }

  /** Without the stock `QUIT`, which needs an answer. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
