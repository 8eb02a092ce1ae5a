import type { Logger } from "pino";
import { DiskFolder } from "../operations/disk-folder.ts";
import { Repeater } from "../operations/repeat.ts";
import type { Batch, CheckpointStore } from "./checkpoint-store.ts";

/** When the newest saved state is this old, the games are copied to disk. */
const UNSAVED_MS = 1500;

/** A process that has not rewritten its copy for this long no longer runs its games. */
const ABANDONED_MS = 10_000;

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
    if (this.#copiedAt === undefined || this.#copiedAt > time) return;
    this.#copiedAt = undefined;
    await this.#folder.remove(this.#parts.lease);
  }

  /** Makes a last copy, unless the store has taken the games since `time`. */
  async stop(time: number): Promise<void> {
    await this.#copying.stop();
    if (this.#storedAt < time) await this.#write();
  }

  /** Lists the leases of the other processes and earlier runs that have left a copy. */
  async others(): Promise<string[]> {
    return (await this.#folder.names()).filter((lease) => lease !== this.#parts.lease);
  }

  /** Writes their copies to the store, which refuses what is outdated. Returns the leases whose beat has risen by one. */
  async recover(store: Pick<CheckpointStore, "saveBatch">): Promise<string[]> {
    const recovered = [];
    for (const lease of await this.others()) {
      const copy = await this.#folder.read(lease).catch(() => {
        this.#parts.log.error({ file: this.#folder.fileOf(lease) }, "Saved games cannot be read from disk");
      });
      if (copy) {
        const { item, ageMs } = copy;
        const whole = item.whole.map((game) => ({ ...game, isReleased: ageMs > ABANDONED_MS }));
        if (!(await store.saveBatch({ ...item, whole, ageMs }).catch(() => null))) continue;
        recovered.push(lease);
      }
      await this.#folder.remove(lease);
    }
    return recovered;
  }

  async #update(): Promise<void> {
    if (performance.now() >= this.#dueAt) await this.#write();
  }

  async #write(): Promise<void> {
    const { lease, take, log } = this.#parts;
    const time = performance.now();
    this.#dueAt = time + UNSAVED_MS;
    const batch = await take();
    if (batch.whole.length + batch.closed.length === 0 && this.#copiedAt === undefined) return;
    try {
      await this.#folder.write(lease, batch);
      this.#copiedAt = time;
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing)
        log.error({ why: (error as Error).message }, "The games cannot be copied to disk");
      this.#isFailing = true;
    }
  }
}
