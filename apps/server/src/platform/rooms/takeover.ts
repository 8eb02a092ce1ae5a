import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { GAME_KEPT_SECONDS, Refusal, refusalFor } from "@zmeika/protocol";
import { Mutex } from "async-mutex";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import {
  type AdoptedGame,
  CHECKPOINT_VERSION,
  type CheckpointStore,
  type Lease,
} from "../checkpoints/checkpoint-store.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CLOSE_WATCH_MS, LeaseWatch } from "../cluster/lease-watch.ts";
import { ProcessCall } from "../cluster/process-call.ts";
import type { Listings } from "../directory/listings.ts";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { betweenTicks } from "../net/between-ticks.ts";
import { asServer } from "../net/request-address.ts";
import type { Identities } from "../players/identities.ts";
import type { Archive } from "../records/archive.ts";
import { closeRooms } from "./find-room.ts";
import { GameRoom } from "./game-room.ts";
import { PATIENCE_MS } from "./room-finder.ts";
import type { RoomRegistry } from "./room-registry.ts";
import { creationOf } from "./saved-room.ts";

/** Each process takes this many games at a time, so that several processes share the games of a dead one. */
const GAMES_AT_ONCE = 25;

/** A game is ended when this many processes in a row have died with it. It may be what kills them. */
const MOST_STRIKES = 3;

const STORING_WAIT = { milliseconds: 2000, message: false } as const;

/** A game may have been without a process for this long before its lease was ended. */
const UNNOTICED_MS = 10_000;

const KEPT_MS = GAME_KEPT_SECONDS * 1000;

interface Parts {
  readonly store: CheckpointStore;
  readonly checkpoints: Checkpoints;
  readonly cluster: Cluster;
  readonly listings: Listings;
  readonly rooms: RoomRegistry;
  readonly archive: Archive;
  readonly identities: Identities;
  readonly log: Logger;
}

/** Ends the leases of dead processes, and restores the games that have no process. */
export class Takeover {
  readonly #parts: Parts;
  readonly #watch = new LeaseWatch();
  readonly #released = new ProcessCall<null>("games-released", () => void this.#work([], true));
  readonly #expects = new ProcessCall(
    "expects-game",
    (roomId: string) => this.#isAdopting || this.#parts.checkpoints.holds(roomId),
  );
  readonly #working = new Mutex();
  #nextLook: NodeJS.Timeout | undefined;
  /** An earlier run has left games on disk, which the store may not know. */
  #hasGamesOnDisk = false;
  #isAdopting = false;
  #isStopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.listings.missed.add((roomId) => this.#checkNotComing(roomId));
  }

  /** Call this when matchmaking has started. `isOnlyServer` says that every other lease is that of a dead process. */
  async start(isOnlyServer: boolean): Promise<void> {
    const { checkpoints, cluster } = this.#parts;
    this.#hasGamesOnDisk = ((await checkpoints.diskCopy?.others()) ?? []).length > 0;
    await Promise.all([this.#released.listen(), this.#expects.listen()]);
    let isFirst = true;
    checkpoints.released.add(() => this.#released.tellAll(null));
    checkpoints.surveyed.add(({ leases, hasOrphans }) => {
      const others = leases.filter(({ lease }) => lease !== checkpoints.lease);
      const silent = this.#watch.silentAmong(others, performance.now());
      // A process that Redis still hears from has only lost the database, and its games go on.
      const dead =
        isFirst && isOnlyServer
          ? others.map((lease) => ({ ...lease, wasSeenAlive: false }))
          : silent.filter(
              ({ processId }) => processId === matchMaker.processId || !cluster.processes.includes(processId),
            );
      isFirst = false;
      if (!this.#working.isLocked()) void this.#work(dead, hasOrphans || this.#hasGamesOnDisk);
      clearTimeout(this.#nextLook);
      if (this.#watch.hasOverdue && !this.#isStopped)
        this.#nextLook = setTimeout(() => void checkpoints.survey().catch(() => undefined), CLOSE_WATCH_MS);
    });
  }

  /** Resolves when no game is being restored. */
  stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#nextLook);
    return this.#working.waitForUnlock();
  }

  /**
   * The SDK's own reconnection ends for good if its socket opens and finds no room. It tries again if the socket is
   * refused, so this throws a `Refusal` while the game is between two processes.
   */
  async checkReturn(roomId: string): Promise<void> {
    const { listings, checkpoints } = this.#parts;
    await listings.opened(roomId);
    if (!checkpoints.holds(roomId)) await this.#checkNotComing(roomId);
  }

  async #work(
    dead: readonly (Lease & { readonly wasSeenAlive: boolean })[],
    hasOrphans: boolean,
  ): Promise<void> {
    const { store, checkpoints, cluster, archive, log } = this.#parts;
    if (this.#isStopped || !cluster.isReady() || (dead.length === 0 && !hasOrphans)) return;
    const work = async (): Promise<void> => {
      // A dead process may have left results on this machine's disk, and their matches must not be played on.
      await archive.recover();
      const recovered = (await checkpoints.diskCopy?.recover(store)) ?? [];
      this.#hasGamesOnDisk = false;
      for (const { lease, beat, processId, wasSeenAlive } of dead) {
        const games = await store.endLease(
          { lease, beat: beat + Number(recovered.includes(lease)) },
          wasSeenAlive,
        );
        if (games > 0)
          log.warn({ process: processId, games }, "A process has died, and its games are taken over");
      }
      this.#isAdopting = true;
      await this.#restoreOrphans();
    };
    await asServer(() => this.#working.runExclusive(work)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) log.error({ err: error }, "A takeover failed");
    });
    this.#isAdopting = false;
  }

  /** Games that may kill this process are ended one at a time, so that such a game takes no other's record with it. */
  async #restoreOrphans(): Promise<void> {
    const { checkpoints, archive } = this.#parts;
    let most = GAMES_AT_ONCE;
    for (let games; (games = await this.#adopt(most)).length > 0;) {
      const hasSuspect = games.some(({ strikes }) => strikes >= MOST_STRIKES);
      if (hasSuspect && games.length > 1) {
        most = 1;
        await checkpoints.giveBack(games);
        continue;
      }
      await Promise.all(games.map((game) => this.#restore(game)));
      if (hasSuspect) await pTimeout(archive.emptied(), STORING_WAIT).then(() => checkpoints.save());
    }
  }

  async #adopt(most: number): Promise<AdoptedGame[]> {
    const { store, checkpoints, rooms } = this.#parts;
    if (this.#isStopped || rooms.isDraining) return [];
    // A full process takes only the games that have waited too long, to end them.
    const isFull = rooms.refusalOf({ address: SERVER_ITSELF, cost: 0 }) !== null;
    const afterMs = isFull ? KEPT_MS : 0;
    return await store.adoptGames({ lease: checkpoints.lease, most, afterMs, laterVersionAfterMs: KEPT_MS });
  }

  async #restore(game: AdoptedGame): Promise<void> {
    const { listings, checkpoints, rooms, identities, log } = this.#parts;
    const { roomId: room, mode, epoch, version, strikes, orphanedMs } = game;
    // This process may have lost the game without noticing, and still have a room for it.
    checkpoints.handOver(room);
    while (matchMaker.getLocalRoomById(room) as unknown) await sleep(10);
    await betweenTicks();
    try {
      if (version > CHECKPOINT_VERSION) throw new Error("It was saved by a later release");
      if (strikes > MOST_STRIKES) throw new Error("Its process dies when it is restored");
      const create = (): Promise<unknown> =>
        matchMaker.handleCreateRoom(mode, creationOf(game), undefined, room);
      await listings.opening(create, room, epoch);
      const isTooLate = orphanedMs >= KEPT_MS;
      if (!isTooLate && strikes < MOST_STRIKES) {
        log.info({ room, epoch }, "Game restored");
        const restored = matchMaker.getLocalRoomById(room);
        if (restored instanceof GameRoom)
          void identities.catchUp(restored, Date.now() - orphanedMs - UNNOTICED_MS);
        // A drain may have begun meanwhile.
        if (rooms.isDraining) checkpoints.release(room);
      } else {
        log.warn(
          { room, why: isTooLate ? "it has waited too long" : "its processes keep dying" },
          "A saved game is ended",
        );
        await closeRooms([room]);
      }
    } catch (error) {
      log.error({ room, why: (error as Error).message }, "A saved game cannot be restored");
      checkpoints.discard(game);
    }
  }

  /** A client that hears "gone" gives its seat up, so a game that is between two processes is refused otherwise. */
  async #checkNotComing(roomId: string): Promise<void> {
    const { store, checkpoints, cluster } = this.#parts;
    if (this.#hasGamesOnDisk || checkpoints.hasLeftCopy) throw refusalFor("gameResuming");
    const holder = await store.holderOfGame(roomId);
    if (holder === undefined) return;
    // A live holder may be restoring the game, or may have closed it a moment ago.
    const isAlive =
      holder !== null &&
      (holder.processId === matchMaker.processId
        ? holder.lease === checkpoints.lease
        : cluster.processes.includes(holder.processId));
    if (!isAlive || (await this.#expects.ask(holder.processId, roomId, PATIENCE_MS).catch(() => true)))
      throw refusalFor("gameResuming");
  }
}
