import { type ListedRoom, MOST_LISTED, type RoomListing } from "@zmeika/protocol";
import type { Listings } from "../../platform/directory/listings.ts";
import { Repeater } from "../../platform/operations/repeat.ts";

const BATCH_MS = 250;

/** A change without an entry means that the game has left the list. */
export interface ListChange {
  readonly roomId: string;
  readonly entry?: ListedRoom;
}

interface Shown {
  readonly entry: ListedRoom;
  readonly revision: number;
  readonly createdAt: number;
}

/**
 * Follows the top of the directory's ranking, and reports its changes in batches. It reads a listing only when that
 * listing is shown and has changed, so its cost does not depend on the number of games.
 */
export class GameList {
  readonly #listings: Listings;
  readonly #report: (changes: readonly ListChange[]) => Promise<void>;
  readonly #shown = new Map<string, Shown>();
  readonly #batches = new Repeater(() => this.#update(), BATCH_MS);

  /** The next batch waits until `report` has finished. */
  constructor(listings: Listings, report: (changes: readonly ListChange[]) => Promise<void>) {
    this.#listings = listings;
    this.#report = report;
  }

  /** The oldest game comes first. */
  get shown(): ListedRoom[] {
    return [...this.#shown.values()].sort((a, b) => a.createdAt - b.createdAt).map(({ entry }) => entry);
  }

  open(): Promise<void> {
    return this.#batches.start();
  }

  close(): void {
    void this.#batches.stop();
  }

  async #update(): Promise<void> {
    const top = new Map((await this.#listings.top(MOST_LISTED)).map((game) => [game.roomId, game.revision]));
    const outdated = [...top.keys()].filter((id) => this.#shown.get(id)?.revision !== top.get(id));
    const listings = await this.#listings.findByIds(outdated);
    if (outdated.length === 0 && top.size === this.#shown.size) return;
    const changes: ListChange[] = [];
    for (const roomId of this.#shown.keys())
      if (!top.has(roomId) && this.#shown.delete(roomId)) changes.push({ roomId });
    for (const [roomId, { name, metadata, createdAt = 0 }] of listings) {
      const entry = { roomId, name, metadata: metadata as RoomListing };
      this.#shown.set(roomId, {
        entry,
        revision: top.get(roomId) ?? 0,
        createdAt: new Date(createdAt).getTime(),
      });
    }
    for (const entry of this.shown)
      if (listings.has(entry.roomId)) changes.push({ roomId: entry.roomId, entry });
    if (changes.length > 0) await this.#report(changes);
  }
}
