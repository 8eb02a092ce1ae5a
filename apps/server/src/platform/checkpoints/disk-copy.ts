import type { Logger } from "pino";
import * as z from "zod";
import { DiskFolder } from "../operations/disk-folder.ts";
import { Repeater } from "../operations/repeat.ts";
import type { Batch, CheckpointStore } from "./checkpoint-store.ts";

/** When the newest saved state is this old, the games are copied to disk. */
const UNSAVED_MS = 1500;

/** A process that has not rewritten its copy for this long no longer runs its games. */
const ABANDONED_MS = 10_000;

const MOST_TRIES = 5;

const batchShape = z.object({
  lease: z.string(),
  progress: z.string(),
  whole: z.array(z.object({ roomId: z.string() })),
  closed: z.array(z.object({ roomId: z.string() })),
});

interface Parts {
  readonly folder: string;
  readonly lease: string;
  /** Returns a batch in which every game is whole. */
  readonly take: () => Promise<Batch>;
  readonly log: Logger;
}

/** Keeps a process's games on its own disk while the store takes no batches, so that a kill does not lose them. */
export class DiskCopy {
  readonly #parts: Parts;
  readonly #folder: DiskFolder<Batch>;
  readonly #copying = new Repeater(
    () => this.#update(),
    () => Math.max(0, this.#dueAt - performance.now()),
  );
  #dueAt = performance.now() + UNSAVED_MS;
  #storedAt = -Infinity;
  /** This is undefined while there is no copy. */
  #copiedAt: number | undefined;
  #isFailing = false;
  /** Counts the failed tries for the copy of each other lease. */
  readonly #failures = new Map<string, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#folder = new DiskFolder(parts.folder, "games");
  }

  start(): Promise<void> {
    return this.#copying.start();
  }

  /** The store has the games as they were at this time. */
  async noteStored(time: number): Promise<void> {
    this.#storedAt = time;
    this.#dueAt = Math.max(this.#dueAt, time + UNSAVED_MS);
    if ((this.#copiedAt ?? Infinity) <= time) await this.#remove();
  }

  /** Makes a last copy, unless the store has taken the games since `time`. Returns the room ids in that copy. */
  async stop(time: number): Promise<string[]> {
    await this.#copying.stop();
    return this.#storedAt < time ? this.#write() : [];
  }

  /** Lists the leases of the other processes and earlier runs that have left a copy. */
  async others(): Promise<string[]> {
    return (await this.#folder.names()).filter((lease) => lease !== this.#parts.lease);
  }

  /**
   * Writes their copies to the store, which refuses what is outdated. Returns the leases whose beat has risen by one.
   * It rejects if a copy should be tried again, but one copy does not hold up a takeover for long.
   */
  async recover(store: Pick<CheckpointStore, "saveBatch">): Promise<string[]> {
    const recovered = [];
    for (const lease of await this.others()) {
      try {
        if (await this.#recoverOne(lease, store)) recovered.push(lease);
      } catch (error) {
        const failures = (this.#failures.get(lease) ?? 0) + 1;
        this.#failures.set(lease, failures);
        if (failures < MOST_TRIES) throw error;
        if (failures === MOST_TRIES) this.#logUnusable(lease);
      }
    }
    return recovered;
  }

  async #recoverOne(lease: string, store: Pick<CheckpointStore, "saveBatch">): Promise<boolean> {
    const copy = await this.#folder.read(lease).catch((error: unknown) => {
      if (error instanceof SyntaxError) return { item: null, ageMs: 0 };
      throw error;
    });
    if (!copy) return false;
    const { item, ageMs } = copy;
    const isUsable = item !== null && batchShape.safeParse(item).success;
    if (isUsable) {
      const whole = item.whole.map((game) => ({ ...game, isReleased: ageMs > ABANDONED_MS }));
      await store.saveBatch({ ...item, whole, ageMs });
    } else this.#logUnusable(lease);
    await this.#folder.remove(lease);
    return isUsable;
  }

  #logUnusable(lease: string): void {
    this.#parts.log.error({ file: this.#folder.fileOf(lease) }, "Saved games cannot be restored from disk");
  }

  async #update(): Promise<void> {
    if (performance.now() >= this.#dueAt) await this.#write();
  }

  /** Returns the room ids of the games that are now on disk. */
  async #write(): Promise<string[]> {
    const { lease, take, log } = this.#parts;
    const time = performance.now();
    this.#dueAt = time + UNSAVED_MS;
    const batch = await take();
    if (batch.whole.length + batch.closed.length === 0) {
      await this.#remove();
      return [];
    }
    try {
      await this.#folder.write(lease, batch);
      this.#copiedAt = time;
      this.#isFailing = false;
      return batch.whole.map(({ roomId }) => roomId);
    } catch (error) {
      if (!this.#isFailing)
        log.error({ why: (error as Error).message }, "The games cannot be copied to disk");
      this.#isFailing = true;
      return [];
    }
  }

  async #remove(): Promise<void> {
    if (this.#copiedAt === undefined) return;
    this.#copiedAt = undefined;
    await this.#folder.remove(this.#parts.lease);
  }
}
