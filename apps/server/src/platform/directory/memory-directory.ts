import type { IRoomCache } from "@colyseus/core";
import {
  type Directory,
  type Entry,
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

/** Serves as the directory of a process that runs alone. A search reads only the open rooms with its rarest tag. */
export class MemoryDirectory implements Directory {
  readonly #rooms = new Map<string, Kept>();
  /** Holds the rooms with an open seat, by tag. */
  readonly #open = new Map<string, Set<Kept>>();
  readonly #names = new Map<string, Kept>();
  #ranked: RankedGame[] | undefined;

  write(entries: readonly Entry[], closed: readonly RoomLocation[]): Promise<void> {
    for (const entry of entries)
      if ((entry.epoch ?? 0) >= (this.#rooms.get(entry.roomId)?.entry.epoch ?? 0)) this.#put(entry);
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
    const mover = this.#rooms.get(from ?? "");
    if (from !== undefined && (!mover?.entry.offer || promisedIn(mover) > 0)) return this.#answer(undefined);
    const sets = tags.map((tag) => this.#open.get(tag) ?? new Set<Kept>()).sort((a, b) => a.size - b.size);
    let first: Kept | undefined;
    for (const kept of sets[0] ?? []) {
      const { roomId, processId, offer } = kept.entry;
      const fits =
        (offer?.seats ?? 0) - promisedIn(kept) >= Math.max(1, seats) &&
        !except.includes(roomId) &&
        !except.includes(processId);
      if (
        (fits || kept === mover) &&
        sets.every((set) => set.has(kept)) &&
        (!first || comesBefore(kept.entry, first.entry))
      )
        first = kept;
    }
    if (!first || first === mover) return this.#answer(undefined, newRoom);
    promise(first, seats);
    if (mover) promise(mover, mover.entry.offer?.seats ?? 0);
    return this.#answer(first);
  }

  claimNames(names: readonly string[], newRoom?: Entry): Promise<RoomLocation | null> {
    return this.#answer(names.map((name) => this.#names.get(name)).find(Boolean), newRoom);
  }

  top(count: number): Promise<RankedGame[]> {
    this.#ranked ??= [...this.#rooms.values()]
      .flatMap(({ entry: { roomId, ranking } }) => (ranking ? { roomId, ...ranking } : []))
      .sort((a, b) => a.rank - b.rank || (a.roomId < b.roomId ? -1 : 1));
    return Promise.resolve(
      this.#ranked.slice(0, count).map(({ roomId, revision }) => ({ roomId, revision })),
    );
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
    for (const tag of kept.entry.offer?.tags ?? []) {
      const set = this.#open.get(tag);
      if (set?.delete(kept) && set.size === 0) this.#open.delete(tag);
    }
    for (const tag of offer?.tags ?? []) this.#open.set(tag, (this.#open.get(tag) ?? new Set()).add(kept));
    if (kept.entry === entry || kept.entry.ranking !== entry.ranking) this.#ranked = undefined;
    kept.entry = entry;
    kept.promised = Math.max(0, kept.promised - arrivals);
    this.#rooms.set(roomId, kept);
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

function comesBefore(a: Entry, b: Entry): boolean {
  const gap = (a.offer?.order ?? 0) - (b.offer?.order ?? 0);
  return gap === 0 ? a.roomId < b.roomId : gap < 0;
}
