import { setTimeout as sleep } from "node:timers/promises";
import { asServer } from "../../platform/net/request-address.ts";
import type { Platform } from "../../platform/platform.ts";
import { isPostgres } from "../../platform/store/location.ts";
import type * as queries from "./queries.ts";

/** Anybody can delete a made-up player, so the disk does this work at most this often. */
const GAP_MS = 1000;

/** Removes the copies of deleted data that SQLite keeps in its `-wal` file. */
export class Scrubber {
  readonly #parts: Pick<Platform, "config" | "store" | "checkpoints">;
  #next: Promise<void> | undefined;
  #lastAt = -Infinity;

  constructor(parts: Pick<Platform, "config" | "store" | "checkpoints">) {
    this.#parts = parts;
  }

  /** Resolves after one try. While another program reads the database, the tries go on. */
  async scrub(): Promise<void> {
    const { config, store, checkpoints } = this.#parts;
    if (!store.isOpen || isPostgres(config.database ?? "")) return;
    await (this.#next ??= asServer(async () => {
      await sleep(Math.max(0, this.#lastAt + GAP_MS - performance.now()));
      this.#next = undefined;
      this.#lastAt = performance.now();
      // The saved games may still hold the name.
      const emptying = checkpoints.save().then(() => store.queries<typeof queries>().emptyLog());
      if (!(await emptying.catch(() => false))) void this.scrub();
    }));
  }
}
