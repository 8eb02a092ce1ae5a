import type { IRoomCache } from "@colyseus/core";
import {
  type Directory,
  type Entry,
  type Offer,
  PROMISE_MS,
  type RankedGame,
  type RoomLocation,
  type Wish,
} from "./directory.ts";

interface Kept {
  entry: Entry;
  promised: number;
  promisedUntil: number;
}

/** Serves as the directory of a process that runs alone. Its searches read only the rooms with an open seat. */
export class MemoryDirectory implements Directory {
  readonly #rooms = new Map<string, Kept>();
  readonly #open = new Map<string, { readonly kept: Kept; readonly offer: Offer }>();
  readonly #names = new Map<string, Kept>();

  write(entries: readonly Entry[], closed: readonly RoomLocation[]): Promise<void> {
    for (const entry of entries) this.#put(entry);
    for (const { roomId, processId } of closed) {
      const kept = this.#rooms.get(roomId);
      if (kept?.entry.processId !== processId) continue;
      this.#put({ roomId, processId });
      this.#rooms.delete(roomId);
    }
    return Promise.resolve();
  }

  listingsOf(roomIds: readonly string[]): Promise<IRoomCache[]> {
    return Promise.resolve(roomIds.flatMap((id) => this.#rooms.get(id)?.entry.listing ?? []));
  }

  roomsOf(processId: string, most?: number): Promise<string[]> {
    const own = [...this.#rooms.values()].filter(({ entry }) => entry.processId === processId);
    return Promise.resolve(own.slice(0, most).map(({ entry }) => entry.roomId));
  }

  claimSeats({ tags, seats, except = [], from }: Wish, newRoom?: Entry): Promise<RoomLocation | null> {
    const mover = this.#open.get(from ?? "");
    if (from !== undefined && (!mover || promisedIn(mover.kept) > 0)) return this.#answer(undefined);
    const first = [...this.#open.values()]
      .filter(
        ({ kept, offer }) => offer.seats > promisedIn(kept) && tags.every((tag) => offer.tags.includes(tag)),
      )
      .sort((a, b) => a.offer.order - b.offer.order || byId(a.kept.entry, b.kept.entry))
      .find(
        ({ kept, offer }) =>
          kept === mover?.kept ||
          (offer.seats - promisedIn(kept) >= seats &&
            !except.includes(kept.entry.roomId) &&
            !except.includes(kept.entry.processId)),
      );
    if (!first || first === mover) return this.#answer(undefined, newRoom);
    promise(first.kept, seats);
    if (mover) promise(mover.kept, mover.offer.seats);
    return this.#answer(first.kept);
  }

  claimNames(names: readonly string[], newRoom?: Entry): Promise<RoomLocation | null> {
    return this.#answer(names.map((name) => this.#names.get(name)).find(Boolean), newRoom);
  }

  top(count: number): Promise<RankedGame[]> {
    const games = [...this.#rooms.values()]
      .flatMap(({ entry: { roomId, ranking } }) => (ranking ? { roomId, ...ranking } : []))
      .sort((a, b) => a.rank - b.rank || byId(a, b));
    return Promise.resolve(games.slice(0, count).map(({ roomId, revision }) => ({ roomId, revision })));
  }

  #answer(found: Kept | undefined, newRoom?: Entry): Promise<RoomLocation | null> {
    if (!found && newRoom) this.#put(newRoom);
    return Promise.resolve(found ? { roomId: found.entry.roomId, processId: found.entry.processId } : null);
  }

  #put(entry: Entry): void {
    const { roomId, offer, names = [], arrivals = 0 } = entry;
    const kept = this.#rooms.get(roomId) ?? { entry, promised: 0, promisedUntil: 0 };
    for (const name of kept.entry.names ?? []) if (this.#names.get(name) === kept) this.#names.delete(name);
    for (const name of names) if (!this.#names.has(name)) this.#names.set(name, kept);
    kept.entry = entry;
    kept.promised = Math.max(0, kept.promised - arrivals);
    this.#rooms.set(roomId, kept);
    if (offer) this.#open.set(roomId, { kept, offer });
    else this.#open.delete(roomId);
  }
}

function promisedIn({ promised, promisedUntil }: Kept): number {
  return performance.now() < promisedUntil ? promised : 0;
}

function promise(kept: Kept, seats: number): void {
  if (seats === 0) return;
  kept.promised = promisedIn(kept) + seats;
  kept.promisedUntil = performance.now() + PROMISE_MS;
}

function byId(a: { readonly roomId: string }, b: { readonly roomId: string }): number {
  return a.roomId < b.roomId ? -1 : 1;
}
