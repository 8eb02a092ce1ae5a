import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Mutex } from "async-mutex";
import type { Logger } from "pino";
import { asServer } from "../net/request-address.ts";
import { Hook } from "../operations/hook.ts";
import { Repeater } from "../operations/repeat.ts";
import type { Archive } from "../records/archive.ts";
import type { AdoptedGame, CheckpointStore, Survey } from "./checkpoint-store.ts";
import { KeptGame, type SavableRoom, type Seal } from "./kept-game.ts";

const BEAT_MS = 1000;

/** Snapshots are taken for this long in one turn of the event loop, so that no tick waits for them. */
const SLICE_MS = 0.5;

/** A process that has not run for this long may have been taken for dead. */
export const FROZEN_MS = 2500;

type Closed = Pick<KeptGame, "roomId" | "epoch" | "progress" | "awaitedMatch">;

interface Parts {
  readonly store: CheckpointStore | null;
  readonly archive: Archive;
  readonly log: Logger;
}

/** Saves all the games of this process in one batch a second, which also renews the process's lease. */
export class Checkpoints {
  /** This names the lease. It is new at each start of a server. */
  readonly lease = randomUUID();
  /** This is called after each batch, or each look at the store if there was nothing to write. */
  readonly surveyed = new Hook<[survey: Survey]>();
  /** This is called when games have been released for other processes. */
  readonly released = new Hook<[]>();
  readonly #parts: Parts;
  readonly #games = new Map<string, KeptGame>();
  readonly #closed = new Set<Closed>();
  readonly #writing = new Mutex();
  readonly #beats = new Repeater(
    () => this.save(),
    () => Math.max(0, this.#beganAt + BEAT_MS - performance.now()),
  );
  #survey: Survey | undefined;
  #beganAt = 0;
  #ranAt = Infinity;
  #mustConfirm = false;
  #isFailing = false;
  #releasedCount = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Without a database and without Redis, nothing is kept. */
  get exist(): boolean {
    return this.#parts.store !== null;
  }

  /** Resolves when the first batch has been tried. */
  async start(): Promise<void> {
    if (this.exist) await this.#beats.start();
  }

  holds(roomId: string): boolean {
    return this.#games.has(roomId);
  }

  add(room: SavableRoom, adopted?: AdoptedGame): void {
    if (this.exist) this.#games.set(room.roomId, new KeptGame(room, adopted));
  }

  /** The room has closed for good. */
  remove(roomId: string): void {
    const game = this.#games.get(roomId);
    if (game) this.#closed.add(game);
    this.#games.delete(roomId);
  }

  /** Deletes an adopted game that has not become a room. */
  discard({ roomId, epoch }: AdoptedGame): void {
    this.#games.delete(roomId);
    this.#closed.add({ roomId, epoch, progress: "", awaitedMatch: undefined });
  }

  /** Returns what a match's record must carry. The room's own checkpoints then wait until the record is stored. */
  seal(roomId: string, matchId: string, isClosing: boolean): Seal | undefined {
    return this.#games.get(roomId)?.seal(matchId, isClosing);
  }

  /** Hands a game to any other process, or to the next start. If the store is away, the game goes on here meanwhile. */
  release(roomId: string): void {
    const game = this.#games.get(roomId);
    if (!game || game.isReleased) return;
    game.isReleased = true;
    if (!this.#isFailing) game.room.pause();
    if (!this.#writing.isLocked()) this.save().catch(() => undefined);
  }

  /** Writes a batch now. It rejects with a `Refusal`. */
  async save(): Promise<void> {
    const { store } = this.#parts;
    if (!store) return;
    await asServer(() =>
      this.#writing.runExclusive(async () => {
        // The other rooms of a drain are released in the same turn.
        await setImmediate();
        this.#beganAt = performance.now();
        try {
          this.#survey = await (this.#isIdle ? store.surveyLeases() : this.#writeBatch(store));
          this.#isFailing = false;
        } catch (error) {
          this.#isFailing = true;
          throw error;
        }
        void this.surveyed.call(this.#survey);
      }),
    );
  }

  /** Releases all the games. Returns how many have been released since the start, which includes those of a drain. */
  async releaseAll(): Promise<number> {
    void this.#beats.stop();
    for (const roomId of this.#games.keys()) this.release(roomId);
    await this.save().catch(() => undefined);
    return this.#releasedCount;
  }

  /** Deletes the closed games, and ends the lease, so that nobody has to wait for it to fall silent. */
  async close(): Promise<void> {
    await this.save();
    const own = this.#survey?.leases.find(({ lease }) => lease === this.lease);
    if (own) await this.#parts.store?.endLease(own, true);
  }

  /** A server that is alone and has no games need not write to the disk every second. */
  get #isIdle(): boolean {
    const { leases = [], hasOrphans } = this.#survey ?? {};
    const isAlone = leases.length === 1 && leases[0]?.lease === this.lease;
    return isAlone && !hasOrphans && this.#games.size + this.#closed.size === 0;
  }

  async #writeBatch(store: CheckpointStore): Promise<Survey> {
    const { archive, log } = this.#parts;
    const isForced = this.#mustConfirm || performance.now() - this.#ranAt > FROZEN_MS;
    this.#mustConfirm = isForced;
    const awaitsArchive = ({ awaitedMatch = "" }: Closed): boolean => archive.isWaiting(awaitedMatch);
    const writes: (NonNullable<ReturnType<KeptGame["next"]>> & { readonly game: KeptGame })[] = [];
    let progress = "";
    let sliceEndsAt = 0;
    for (const game of this.#games.values()) {
      if (performance.now() > sliceEndsAt) {
        await setImmediate();
        sliceEndsAt = performance.now() + SLICE_MS;
      }
      const write = awaitsArchive(game) || !this.holds(game.roomId) ? undefined : game.next(isForced);
      if (write) writes.push({ ...write, game });
      progress += game.progress;
    }
    const closed = [...this.#closed].filter((game) => !awaitsArchive(game));
    for (const game of this.#closed) progress += game.progress;
    this.#ranAt = performance.now();
    const receipt = await store.saveBatch({
      lease: this.lease,
      processId: matchMaker.processId,
      whole: writes.map(({ checkpoint }) => checkpoint),
      progress,
      closed: closed.map(({ roomId, epoch }) => ({ roomId, epoch })),
    });
    // After the end of its lease, a process learns which games it still has by writing them all.
    this.#mustConfirm = receipt.isNewLease && !isForced && this.#survey !== undefined;
    if (this.#mustConfirm) this.#beganAt = 0;
    for (const game of closed) this.#closed.delete(game);
    const lost = new Set(receipt.lost);
    const incomplete = new Set(receipt.incomplete);
    const releasedBefore = this.#releasedCount;
    for (const { game, checkpoint, onStored } of writes) {
      const { roomId, isReleased } = checkpoint;
      if (incomplete.has(roomId)) {
        game.startOver();
        continue;
      }
      onStored();
      if (!(isReleased || lost.has(roomId)) || !this.#games.delete(roomId)) continue;
      if (lost.has(roomId)) log.warn({ room: roomId }, "Another process has taken this game over");
      else this.#releasedCount++;
      game.room.handOver();
    }
    if (this.#releasedCount > releasedBefore) await this.released.call();
    return incomplete.size > 0 ? this.#writeBatch(store) : receipt;
  }
}
