import type { Redis } from "ioredis";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import type { Store } from "../store/store.ts";
import type { CheckpointStore, Survey } from "./checkpoint-store.ts";
import type * as lookUps from "./look-ups.ts";
import type * as queries from "./queries.ts";
import { RedisCheckpointStore } from "./redis-store.ts";

/** The database comes first, because it stores a result and its room's checkpoint in one step. */
export function chooseCheckpointStore(database: Store, redis: Redis | undefined): CheckpointStore | null {
  if (database.exists)
    return repeatingAdoptions(database.queries<typeof queries & typeof lookUps>(SERVER_ITSELF));
  return redis ? repeatingAdoptions(new RedisCheckpointStore(redis)) : null;
}

/** An adoption that fails may still have taken games. Unless it is repeated, no process ever restores them. */
export function repeatingAdoptions(store: CheckpointStore): CheckpointStore {
  let attempt = 1;
  let mustRepeat = false;
  const withDoubt = <Answer extends Survey>(answer: Answer): Answer =>
    mustRepeat ? { ...answer, hasOrphans: true } : answer;
  return {
    saveBatch: (batch) => store.saveBatch(batch).then(withDoubt),
    surveyLeases: () => store.surveyLeases().then(withDoubt),
    endLease: (lease, wasSeenAlive) => store.endLease(lease, wasSeenAlive),
    holderOfGame: (roomId) => store.holderOfGame(roomId),
    async adoptGames(adoption) {
      mustRepeat = true;
      const games = await store.adoptGames({ ...adoption, attempt });
      mustRepeat = false;
      attempt++;
      return games;
    },
  };
}
