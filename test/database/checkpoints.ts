import type { CheckpointStore } from "../../apps/server/src/platform/checkpoints/checkpoint-store.ts";
import { holderOfGame } from "../../apps/server/src/platform/checkpoints/look-ups.ts";
import * as queries from "../../apps/server/src/platform/checkpoints/queries.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import type { Database } from "../../apps/server/src/platform/store/tables.ts";
import { checkpointStore } from "./checkpoint-store.ts";
import type { Fresh } from "./site.ts";

export function checkpoints(fresh: Fresh) {
  let db: Database;
  const store: CheckpointStore = {
    saveBatch: (batch) => queries.saveBatch(db, batch),
    surveyLeases: () => queries.surveyLeases(db),
    endLease: (lease, wasSeenAlive) => queries.endLease(db, lease, wasSeenAlive),
    adoptGames: (adoption) => queries.adoptGames(db, adoption),
    holderOfGame: (roomId) => holderOfGame(db, roomId),
  };
  before(async () => (db = await openDatabase(await fresh())));
  after(() => db.destroy());

  checkpointStore(async () => {
    for (const table of ["leases", "checkpoints"] as const) await db.deleteFrom(table).execute();
    return store;
  });
}
