import { asServer } from "../../platform/net/request-address.ts";
import { throttled } from "../../platform/operations/throttle.ts";
import type { Platform } from "../../platform/platform.ts";
import { isPostgres } from "../../platform/store/location.ts";
import type * as queries from "./queries.ts";

/** Anybody can delete a made-up player, so the disk does this work at most this often. */
const GAP_MS = 1000;

/**
 * Returns a function that removes the copies of deleted data from SQLite's `-wal` file, and resolves after one try.
 * While another program reads the database, the tries go on.
 */
export function scrubberFor({ config, store, checkpoints }: Platform): () => Promise<void> {
  const tryOnce = throttled(GAP_MS, async () => {
    // The saved games may still hold the name.
    const emptying = checkpoints.save().then(() => store.queries<typeof queries>().emptyLog());
    if (!(await emptying.catch(() => false))) void scrub();
  });
  const scrub = async (): Promise<void> => {
    if (store.isOpen && !isPostgres(config.database ?? "")) await asServer(tryOnce);
  };
  return scrub;
}
