import { isDeepStrictEqual } from "node:util";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { type ListedRoom, MOST_LISTED, type RoomListing } from "@zmeika/protocol";
import { followListings } from "../../platform/cluster/listing-news.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import { isGame } from "../../platform/rooms/find-room.ts";

const BATCH_MS = 250;
/** Announcements are lost while Redis is away, so the whole list is read again after this many batches. */
const BATCHES_PER_REVIEW = 20;
const GAMES_A_TURN = 5;

/** A change without an entry means that the game has left the list. */
export interface ListChange {
  readonly roomId: string;
  readonly entry?: ListedRoom;
}

/** Follows the public games of all processes, picks those to show, and reports the changes in batches. */
export class GameList {
  readonly #all = new Map<string, ListedRoom>();
  readonly #changed = new Set<string>();
  readonly #report: (changes: readonly ListChange[]) => Promise<void>;
  #shown = new Map<string, ListedRoom>();
  #batchesToReview = 0;
  readonly #batches = new Repeater(() => this.#update(), BATCH_MS);
  #unfollow: (() => void) | undefined;

  /** The next batch waits until `report` has finished. */
  constructor(report: (changes: readonly ListChange[]) => Promise<void>) {
    this.#report = report;
  }

  get shown(): ListedRoom[] {
    return [...this.#shown.values()];
  }

  async open(): Promise<void> {
    this.#unfollow = await followListings((roomId) => this.#changed.add(roomId));
    await this.#batches.start();
  }

  close(): void {
    void this.#batches.stop();
    this.#unfollow?.();
  }

  async #update(): Promise<void> {
    const changed = [...this.#changed];
    this.#changed.clear();
    const left = this.#batchesToReview;
    // If this batch fails, the next one compares the whole list.
    this.#batchesToReview = 0;
    if (left > 0) await this.#apply(changed, await matchMaker.findRoomsByIds(changed));
    else await this.#review();
    this.#batchesToReview = left > 0 ? left - 1 : BATCHES_PER_REVIEW;
  }

  async #review(): Promise<void> {
    const rooms = new Map((await matchMaker.query()).map((room) => [room.roomId, room]));
    await this.#apply([...this.#all.keys(), ...rooms.keys()], rooms);
  }

  async #apply(roomIds: readonly string[], rooms: ReadonlyMap<string, IRoomCache>): Promise<void> {
    if (roomIds.length === 0) return;
    for (const roomId of new Set(roomIds)) {
      const entry = entryOf(rooms.get(roomId));
      if (!entry) this.#all.delete(roomId);
      else if (!isDeepStrictEqual(entry, this.#all.get(roomId))) this.#all.set(roomId, entry);
    }
    const before = this.#shown;
    this.#shown = new Map(mostWorthShowing([...this.#all.values()]).map((entry) => [entry.roomId, entry]));
    const changes = [
      ...[...before.keys()].filter((roomId) => !this.#shown.has(roomId)).map((roomId) => ({ roomId })),
      ...this.shown
        .filter((entry) => entry !== before.get(entry.roomId))
        .map((entry) => ({ roomId: entry.roomId, entry })),
    ];
    if (changes.length > 0) await this.#report(changes);
  }
}

/**
 * Picks the games to show, and keeps them in order of age. Addresses take turns, so that one address cannot fill
 * the list. Within a turn, games with a free seat come first, then those with most players, then the oldest.
 */
function mostWorthShowing(entries: ListedRoom[]): ListedRoom[] {
  if (entries.length <= MOST_LISTED) return entries;
  const ranked = entries.toSorted(
    ({ metadata: a }, { metadata: b }) =>
      turnOf(a) - turnOf(b) || Number(b.open) - Number(a.open) || b.names.length - a.names.length,
  );
  const chosen = new Set(ranked.slice(0, MOST_LISTED));
  return entries.filter((entry) => chosen.has(entry));
}

function turnOf({ earlier }: RoomListing): number {
  return Math.floor(earlier / GAMES_A_TURN);
}

function entryOf(room: IRoomCache | undefined): ListedRoom | undefined {
  if (!room || room.private || !isGame(room)) return undefined;
  return { roomId: room.roomId, name: room.name, metadata: room.metadata as RoomListing };
}
