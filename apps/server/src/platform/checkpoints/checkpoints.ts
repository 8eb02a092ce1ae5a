import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Mutex } from "async-mutex";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { asServer } from "../net/request-address.ts";
import { Hook } from "../operations/hook.ts";
import { Repeater } from "../operations/repeat.ts";
import type { Archive } from "../records/archive.ts";
import type { AdoptedGame, Batch, Checkpoint, CheckpointStore, Survey } from "./checkpoint-store.ts";
import { DiskCopy } from "./disk-copy.ts";
import { KeptGame, type SavableRoom, type Seal } from "./kept-game.ts";

const BEAT_MS = 1000;

/** Snapshots are taken for this long in one turn of the event loop, so that no tick waits for them. */
const SLICE_MS = 0.5;

/** A stopping server waits this long for the store to take its games. */
const RELEASING_MS = 4000;

type Closed = Pick<KeptGame, "roomId" | "epoch" | "progress" | "awaitedMatch">;

interface Parts {
  readonly store: CheckpointStore | null;
  readonly archive: Archive;
  readonly log: Logger;
  /** Without a folder, the games are not copied to disk. */
  readonly folder?: string | undefined;
}

/** Saves all the games of this process in one batch a second, which also renews the process's lease. */
export class Checkpoints {
  /** This names the lease. It is new at each start of a server. */
  readonly lease = randomUUID();
  /** This is called after each batch, or each look at the store if there was nothing to write. */
  readonly surveyed = new Hook<[survey: Survey]>();
  /** This is called when games have been released for other processes. */
  readonly released = new Hook<[]>();
  readonly diskCopy: DiskCopy | undefined;
  readonly #parts: Parts;
  readonly #games = new Map<string, KeptGame>();
  readonly #closed = new Set<Closed>();
  readonly #givenBack: Checkpoint[] = [];
  /** These wait for a batch that writes every game whole, and so finds those that another process has taken. */
  readonly #doubters: (() => void)[] = [];
  readonly #writing = new Mutex();
  readonly #beats = new Repeater(
    () => this.save(),
    () => Math.max(0, this.#beganAt + BEAT_MS - performance.now()),
  );
  #survey: Survey | undefined;
  #beganAt = 0;
  /** This is the last progress of the games that a stopping server could not release. */
  #leftProgress = "";
  #hasLeftCopy = false;
  #isSavingSoon = false;
  #isFailing = false;
  #releasedCount = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { folder, log } = parts;
    const take = async (): Promise<Batch> => {
      const onDisk = await parts.archive.putOnDisk();
      return (await this.#makeBatch((game) => game.copy(), onDisk)).batch;
    };
    this.diskCopy = folder === undefined ? undefined : new DiskCopy({ folder, lease: this.lease, take, log });
  }

  /** Without a database and without Redis, nothing is kept. */
  get exist(): boolean {
    return this.#parts.store !== null;
  }

  /** The server has stopped, and has left games on disk that the store may not know. */
  get hasLeftCopy(): boolean {
    return this.#hasLeftCopy;
  }

  /** Resolves when the first batch has been tried. */
  async start(): Promise<void> {
    if (this.exist) await Promise.all([this.#beats.start(), this.diskCopy?.start()]);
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
    // Only a copy is kept, so that an outage of the store keeps no closed room in memory.
    if (game)
      this.#closed.add({
        roomId,
        epoch: game.epoch,
        progress: game.progress,
        awaitedMatch: game.awaitedMatch,
      });
    this.#games.delete(roomId);
  }

  /** Deletes an adopted game that has not become a room. */
  discard({ roomId, epoch }: AdoptedGame): void {
    this.#games.delete(roomId);
    this.#closed.add({ roomId, epoch, progress: "", awaitedMatch: undefined });
  }

  /** Lets any process adopt these games again, unchanged. They have not become rooms. */
  giveBack(games: readonly AdoptedGame[]): Promise<void> {
    for (const { parts, ...game } of games) {
      const write = { part: parts.length, entries: "", isReleased: true };
      this.#givenBack.push({ ...game, ...write, serial: game.serial + 1 });
    }
    return this.save();
  }

  /** Closes this process's room for a game that goes on elsewhere. Returns false if there is no such room. */
  handOver(roomId: string): boolean {
    const game = this.#games.get(roomId);
    this.#games.delete(roomId);
    game?.room.handOver();
    return game !== undefined;
  }

  /** Resolves when the games that another process has taken are closed here. It waits through an outage. */
  confirm(): Promise<void> {
    this.#saveSoon();
    return new Promise((resolve) => this.#doubters.push(resolve));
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
    this.#saveSoon();
  }

  /** Writes a batch now. It rejects with a `Refusal`. */
  save(): Promise<void> {
    return this.#askStore(async (store) => {
      // The other rooms of a drain are released in the same turn.
      await setImmediate();
      this.#isSavingSoon = false;
      const beganAt = (this.#beganAt = performance.now());
      try {
        const survey = await (this.#isIdle ? store.surveyLeases() : this.#writeBatch(store));
        this.#isFailing = false;
        await this.diskCopy?.noteStored(beganAt);
        return survey;
      } catch (error) {
        this.#isFailing = true;
        throw error;
      }
    });
  }

  /** Looks at the leases between two batches. It rejects with a `Refusal`. */
  survey(): Promise<void> {
    return this.#askStore((store) => store.surveyLeases());
  }

  /** Releases all the games. Returns how many have been released since the start, which includes those of a drain. */
  async releaseAll(): Promise<number> {
    void this.#beats.stop();
    for (const roomId of this.#games.keys()) this.release(roomId);
    const releasedAt = performance.now();
    await pTimeout(this.save(), { milliseconds: RELEASING_MS }).catch(() => undefined);
    const copied = new Set(await this.diskCopy?.stop(releasedAt));
    this.#hasLeftCopy = copied.size > 0;
    // The store is away, or a result is on its way there. A running match is recorded as interrupted if another
    // process could take it back in time, because that process may not have this disk.
    for (const game of this.#games.values()) {
      const mayGoOn = copied.has(game.roomId)
        ? this.#isAlone || !game.isRecording
        : game.isStored && !game.isRecording;
      if (!mayGoOn) continue;
      this.#leftProgress += game.progress;
      this.#releasedCount += Number(this.handOver(game.roomId));
    }
    return this.#releasedCount;
  }

  /** Deletes the closed games, and ends the lease, so that nobody has to wait for it to fall silent. */
  async close(): Promise<void> {
    // A batch without the games would remove their copy.
    if (this.#hasLeftCopy) return;
    await this.save();
    const own = this.#survey?.leases.find(({ lease }) => lease === this.lease);
    if (own) await this.#parts.store?.endLease(own, true);
  }

  #saveSoon(): void {
    if (!this.#isSavingSoon) this.save().catch(() => undefined);
    this.#isSavingSoon = true;
  }

  get #isAlone(): boolean {
    return this.#survey?.leases.every(({ lease }) => lease === this.lease) ?? false;
  }

  /** A server that is alone and has no games need not write to the disk every second. */
  get #isIdle(): boolean {
    const work = this.#games.size + this.#closed.size + this.#givenBack.length + this.#doubters.length;
    return this.#isAlone && this.#survey?.leases.length === 1 && !this.#survey.hasOrphans && work === 0;
  }

  async #askStore(ask: (store: CheckpointStore) => Promise<Survey>): Promise<void> {
    const { store } = this.#parts;
    if (!store) return;
    await asServer(() =>
      this.#writing.runExclusive(async () => {
        this.#survey = await ask(store);
        if (this.#doubters.length === 0) void this.surveyed.call(this.#survey);
      }),
    );
  }

  /**
   * A game for which `wholeOf` returns nothing has only its progress in the batch. So has a game whose result is
   * waiting, unless that result is among `secured`.
   */
  async #makeBatch(
    wholeOf: (game: KeptGame) => Checkpoint | undefined,
    secured?: ReadonlySet<string>,
  ): Promise<{ batch: Batch; closed: Closed[] }> {
    const awaitsArchive = ({ awaitedMatch = "" }: Closed): boolean =>
      this.#parts.archive.isWaiting(awaitedMatch) && !secured?.has(awaitedMatch);
    const whole: Checkpoint[] = [];
    let progress = this.#leftProgress;
    let sliceEndsAt = 0;
    for (const game of this.#games.values()) {
      if (performance.now() > sliceEndsAt) {
        await setImmediate();
        sliceEndsAt = performance.now() + SLICE_MS;
      }
      const checkpoint = awaitsArchive(game) || !this.holds(game.roomId) ? undefined : wholeOf(game);
      if (checkpoint) whole.push(checkpoint);
      else progress += game.progress;
    }
    const closed = [...this.#closed].filter((game) => !awaitsArchive(game));
    for (const game of this.#closed) progress += game.progress;
    const ids = closed.map(({ roomId, epoch }) => ({ roomId, epoch }));
    return {
      batch: { lease: this.lease, processId: matchMaker.processId, whole, progress, closed: ids },
      closed,
    };
  }

  async #writeBatch(store: CheckpointStore): Promise<Survey> {
    const { log } = this.#parts;
    const doubts = this.#doubters.length;
    // The lost answer to a batch may have said that the lease had ended.
    const isForced = doubts > 0 || this.#isFailing;
    const writes: (NonNullable<ReturnType<KeptGame["next"]>> & { readonly game: KeptGame })[] = [];
    const givenBack = [...this.#givenBack];
    const { batch, closed } = await this.#makeBatch((game) => {
      const write = game.next(isForced);
      if (write) writes.push({ ...write, game });
      return write?.checkpoint;
    });
    const receipt = await store.saveBatch({ ...batch, whole: [...givenBack, ...batch.whole] });
    // After the end of its lease, a process learns which games it still has by writing them all.
    if (receipt.isNewLease && !isForced && this.#survey) void this.confirm();
    this.#givenBack.splice(0, givenBack.length);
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
      if (!(isReleased || lost.has(roomId)) || this.#games.get(roomId) !== game) continue;
      if (lost.has(roomId)) log.warn({ room: roomId }, "Another process has taken this game over");
      else this.#releasedCount++;
      this.handOver(roomId);
    }
    for (const resolve of this.#doubters.splice(0, doubts)) resolve();
    if (this.#releasedCount > releasedBefore) await this.released.call();
    return incomplete.size > 0 ? this.#writeBatch(store) : receipt;
  }
}
