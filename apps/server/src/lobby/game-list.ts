import { isDeepStrictEqual } from "node:util";
import { type IRoomCache, logger, matchMaker } from "@colyseus/core";
import { type ListedRoom, LOBBY_ROOM, Refusal, type RoomListing } from "@zmeika/protocol";
import { followListings } from "../cluster/listing-news.ts";

const BATCH_MS = 250;
/** News is lost while Redis is away, so the whole list is compared every so many batches. */
const BATCHES_PER_REVIEW = 20;

type OnChange = (roomId: string, entry: ListedRoom | undefined) => void;

/** The public games of every process. It reports a room at most once a batch, and only if it differs. */
export class GameList {
  readonly #entries = new Map<string, ListedRoom>();
  readonly #changed = new Set<string>();
  readonly #onChange: OnChange;
  #batchesToReview = 0;
  #timer: NodeJS.Timeout | undefined;
  #unfollow: (() => void) | undefined;

  constructor(onChange: OnChange) {
    this.#onChange = onChange;
  }

  get entries(): ListedRoom[] {
    return [...this.#entries.values()];
  }

  async open(): Promise<void> {
    this.#unfollow = await followListings((roomId) => this.#changed.add(roomId));
    await this.#keepFresh();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#unfollow?.();
    this.#unfollow = undefined;
  }

  async #keepFresh(): Promise<void> {
    const changed = [...this.#changed];
    this.#changed.clear();
    try {
      if (this.#batchesToReview-- > 0) this.#apply(changed, await matchMaker.findRoomsByIds(changed));
      else await this.#review();
    } catch (error) {
      // A refusal means that Redis is away. The list stays as it was until then.
      if (!(error instanceof Refusal)) logger.error(error);
      this.#batchesToReview = 0;
    }
    if (this.#unfollow) this.#timer = setTimeout(() => void this.#keepFresh(), BATCH_MS);
  }

  async #review(): Promise<void> {
    const rooms = new Map((await matchMaker.query()).map((room) => [room.roomId, room]));
    this.#apply(new Set([...this.#entries.keys(), ...rooms.keys()]), rooms);
    this.#batchesToReview = BATCHES_PER_REVIEW;
  }

  #apply(roomIds: Iterable<string>, rooms: ReadonlyMap<string, IRoomCache>): void {
    for (const roomId of roomIds) {
      const entry = entryOf(rooms.get(roomId));
      if (isDeepStrictEqual(entry, this.#entries.get(roomId))) continue;
      if (entry) this.#entries.set(roomId, entry);
      else this.#entries.delete(roomId);
      this.#onChange(roomId, entry);
    }
  }
}

function entryOf(room: IRoomCache | undefined): ListedRoom | undefined {
  if (!room || room.private || room.name === LOBBY_ROOM) return undefined;
  return { roomId: room.roomId, name: room.name, metadata: room.metadata as RoomListing };
}
