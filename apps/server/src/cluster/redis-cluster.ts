import { matchMaker } from "@colyseus/core";
import { Membership } from "./membership.ts";
import { openRedis } from "./redis-connection.ts";
import { SharedListings } from "./shared-listings.ts";
import type { Sharing } from "./sharing.ts";
import { TolerantPresence } from "./tolerant-presence.ts";

/** Matchmaking shared with every other process that uses this Redis. */
export function shareThroughRedis(url: string): Sharing {
  const redis = openRedis(url);
  const presence = new TolerantPresence(redis);
  const driver = new SharedListings(redis);
  const membership = new Membership(redis, presence, driver);
  // Colyseus checks a peer only after a join has failed, and takes an outage of Redis for the peer's death.
  matchMaker.setHealthChecksEnabled(false);
  return {
    presence,
    driver,
    start: () => membership.join(),
    isReady: () => driver.isInStep,
    async close() {
      await membership.leave();
      driver.shutdown();
      presence.shutdown();
    },
  };
}
