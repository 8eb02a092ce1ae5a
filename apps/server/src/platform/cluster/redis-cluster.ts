import { matchMaker } from "@colyseus/core";
import { refusalFor } from "@zmeika/protocol";
import { Mutex } from "redis-semaphore";
import { Membership } from "./membership.ts";
import { openRedis } from "./redis-connection.ts";
import { SharedListings } from "./shared-listings.ts";
import type { Sharing } from "./sharing.ts";
import { TolerantPresence } from "./tolerant-presence.ts";

/** If a lock's holder dies, the lock expires before the waiting processes give up. */
const LOCK = { lockTimeout: 3000, acquireTimeout: 5000, refreshInterval: 0 };

/** Shares matchmaking with every other process that uses this Redis. */
export function shareThroughRedis(url: string): Sharing {
  const redis = openRedis(url);
  const presence = new TolerantPresence(redis);
  const driver = new SharedListings(redis);
  const membership = new Membership(redis, presence, driver);
  // Colyseus checks another process only after a failed join, and mistakes an outage of Redis for that process's
  // death.
  matchMaker.setHealthChecksEnabled(false);
  return {
    presence,
    driver,
    start: () => membership.join(),
    isReady: () => driver.isInSync,
    async exclusively(name, task) {
      const mutex = new Mutex(redis, `zmeika:${name}`, LOCK);
      // Just after an outage, the list lacks the rooms of slower processes, so no decision can rely on it.
      if (!driver.isSettled || !(await mutex.tryAcquire().catch(() => false)))
        throw refusalFor("gameListAway");
      try {
        return await task();
      } finally {
        await mutex.release().catch(() => undefined);
      }
    },
    async close() {
      await membership.leave();
      driver.shutdown();
      presence.shutdown();
    },
  };
}
