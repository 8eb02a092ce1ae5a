import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { generateId, type IRoomCache, LocalDriver, matchMaker, type MatchMakerDriver } from "@colyseus/core";
import { refusalFor, type RoomListing } from "@zmeika/protocol";
import type { Cluster } from "../cluster/cluster.ts";
import type { Upkeep } from "../cluster/sharing.ts";
import { Hook } from "../operations/hook.ts";
import type { Directory, Entry, Offer, RankedGame, RoomLocation, Wish } from "./directory.ts";
import { MemoryDirectory } from "./memory-directory.ts";
import { RedisDirectory } from "./redis-directory.ts";

/** Colyseus's monitor asks for every room, and gets at most about this many from the other processes. */
const MOST_MONITORED = 1000;

/** Addresses take turns in the ranking with this many games each, so that one address cannot fill its top. */
const GAMES_A_TURN = 5;

/** A change that no search depends on waits this long, so that it is written together with others. */
const LISTING_DELAY_MS = 100;

interface OwnRoom {
  listing?: IRoomCache;
  offer?: Offer | undefined;
  names?: readonly string[];
  arrivals: number;
  readonly epoch: number;
  /** The ranking was made from this metadata. */
  ranked?: { readonly metadata: unknown; readonly ranking: Entry["ranking"] };
  /** This settles when the room has been created, or when its creation has been given up. */
  opening?: Promise<unknown> | undefined;
  /** A claim has written the room's entry. */
  isClaimed?: boolean;
}

/** Other rooms have no metadata. */
export function isGame({ metadata }: IRoomCache): boolean {
  return metadata !== undefined;
}

/**
 * Keeps this process's rooms in memory and copies their changes to the directory, so a failed write never ends a
 * game. While Redis is away, reading the directory rejects with a `Refusal`. Colyseus uses this class as its driver.
 */
export class Listings implements MatchMakerDriver, Upkeep {
  /** This is called when a room is not found. A listener throws a `Refusal` if the room may still appear. */
  readonly missed = new Hook<[roomId: string]>();
  readonly #cluster: Cluster;
  readonly #directory: Directory;
  readonly #own = new Map<string, OwnRoom>();
  readonly #changed = new Set<string>();
  #writing: Promise<void> | undefined;
  #delay: NodeJS.Timeout | undefined;
  #revision = 0;

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
    this.#directory = cluster.redis ? new RedisDirectory(cluster.redis) : new MemoryDirectory();
  }

  /**
   * Runs a task that may create a room, by default under a new id. Other processes see the room only when the task is over, and
   * their requests for its seats wait until then.
   */
  async opening<Value>(
    task: (roomId: string) => Promise<Value>,
    roomId = generateId(),
    epoch = 0,
  ): Promise<Value> {
    const room: OwnRoom = { arrivals: 0, epoch };
    this.#own.set(roomId, room);
    const running = task(roomId);
    await (room.opening = running.catch(() => undefined));
    room.opening = undefined;
    if (!room.listing) this.#own.delete(roomId);
    if (room.listing || room.isClaimed) await this.#markChanged(roomId);
    return running;
  }

  /** Resolves when a room of this process is no longer being created. */
  async opened(roomId: string): Promise<void> {
    await this.#own.get(roomId)?.opening;
  }

  /** Lists the rooms of this process. */
  get own(): IRoomCache[] {
    return [...this.#own.values()].flatMap(({ listing }) => listing ?? []);
  }

  ownListing(roomId: string): IRoomCache | undefined {
    return this.#own.get(roomId)?.listing;
  }

  setOffer(roomId: string, offer: Offer | undefined): void {
    const room = this.#own.get(roomId);
    if (!room || isDeepStrictEqual(room.offer, offer)) return;
    room.offer = offer;
    void this.#markChanged(roomId);
  }

  /** Gives a restored room its names back, as far as they are still free. */
  setNames(roomId: string, names: readonly string[]): void {
    Object.assign(this.#own.get(roomId) ?? {}, { names });
  }

  /** A player has come for a seat that the directory promised. */
  noteArrival(roomId: string): void {
    const room = this.#own.get(roomId);
    if (room) room.arrivals++;
    void this.#markChanged(roomId);
  }

  /** If no room fits, the room that is `opening` under `newId` starts with this offer. */
  claimSeats(wish: Wish, newId = "", offer?: Offer): Promise<RoomLocation | null> {
    return this.#claim(newId, { offer }, (entry) => this.#directory.claimSeats(wish, entry));
  }

  /** If no room has one of the names, the room that is `opening` under `newId` gets them all. */
  async claimNames(names: readonly string[], newId = ""): Promise<RoomLocation | null> {
    const holder = await this.#read(() => this.#directory.claimNames(names));
    if (holder) return holder;
    await this.#cluster.checkSettled();
    return this.#claim(newId, { names }, (entry) => this.#directory.claimNames(names, entry));
  }

  top(count: number): Promise<RankedGame[]> {
    return this.#read(() => this.#directory.top(count));
  }

  async restore(): Promise<void> {
    const listed = await this.#directory.roomsOf(matchMaker.processId);
    for (const roomId of [...listed, ...this.#own.keys()]) this.#changed.add(roomId);
    await this.#writeChanges();
  }

  async sweep(processId: string): Promise<void> {
    const roomIds = await this.#directory.roomsOf(processId);
    await this.#directory.write(
      [],
      roomIds.map((roomId) => ({ roomId, processId })),
    );
  }

  // The methods below are those that Colyseus calls.

  async findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    const listings = await this.#read(() => this.#directory.listingsOf(roomIds));
    return new Map(listings.map((listing) => [listing.roomId, listing]));
  }

  async query(conditions: object): Promise<IRoomCache[]> {
    const others = this.#cluster.processes.filter((id) => id !== matchMaker.processId);
    const share = Math.ceil(MOST_MONITORED / others.length);
    const ids = await this.#read(() => Promise.all(others.map((id) => this.#directory.roomsOf(id, share))));
    return [...this.own, ...(await this.findByIds(ids.flat())).values()].filter((listing) =>
      Object.entries(conditions).every(([field, value]) => listing[field as keyof IRoomCache] === value),
    );
  }

  /** Finds a room by its id, in any process. Colyseus's type leaves out that there may be none. */
  async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    const listing = this.ownListing(roomId) ?? (await this.findByIds([roomId])).get(roomId);
    // The room may only be unlisted so far. The answer "gone" would make a returning player give up their seat.
    if (!listing) await Promise.all([this.#cluster.checkSettled(), this.missed.call(roomId)]);
    return listing as unknown as IRoomCache;
  }

  has(roomId: string): boolean {
    return this.ownListing(roomId) !== undefined;
  }

  persist(listing: IRoomCache): boolean {
    const room = this.#own.get(listing.roomId);
    // A late update must not list a closed room again.
    if (!room) return false;
    room.listing = listing;
    this.#changed.add(listing.roomId);
    this.#delay ??= setTimeout(() => void this.#writeSoon(), LISTING_DELAY_MS).unref();
    return true;
  }

  update(listing: IRoomCache, changes: Parameters<MatchMakerDriver["update"]>[1]): boolean {
    LocalDriver.prototype.update(listing, changes);
    return this.persist(listing);
  }

  remove(roomId: string): boolean {
    const wasListed = this.#own.delete(roomId);
    if (wasListed) void this.#markChanged(roomId);
    return wasListed;
  }

  /** Colyseus calls this for its own process when it stops. */
  async cleanup(): Promise<void> {
    this.clear();
    await this.#writing;
  }

  clear(): void {
    for (const roomId of this.#own.keys()) this.remove(roomId);
  }

  shutdown(): void {
    // The cluster owns the connection.
  }

  async #claim(
    roomId: string,
    start: Pick<OwnRoom, "offer" | "names">,
    claim: (newRoom: Entry | undefined) => Promise<RoomLocation | null>,
  ): Promise<RoomLocation | null> {
    const room = this.#own.get(roomId);
    const entry = room && { roomId, processId: matchMaker.processId, offer: room.offer, ...start };
    const found = await this.#read(() => claim(entry));
    if (room && !found) Object.assign(room, start, { isClaimed: true });
    return found;
  }

  #markChanged(roomId: string): Promise<void> {
    this.#changed.add(roomId);
    return this.#writeSoon();
  }

  /** All the changes of one turn of the event loop are written together. Resolves when they have been. */
  #writeSoon(): Promise<void> {
    return (this.#writing ??= setImmediate().then(async () => {
      clearTimeout(this.#delay);
      this.#writing = this.#delay = undefined;
      await this.#read(() => this.#writeChanges()).catch(() => this.#changed.clear());
    }));
  }

  async #writeChanges(): Promise<void> {
    const { processId } = matchMaker;
    const entries: Entry[] = [];
    const closed: RoomLocation[] = [];
    for (const roomId of this.#changed) {
      const room = this.#own.get(roomId);
      if (!room) closed.push({ roomId, processId });
      else if (room.listing && !room.opening) {
        const { listing, offer, names, arrivals, epoch } = room;
        entries.push({
          roomId,
          processId,
          epoch,
          listing,
          offer,
          names,
          arrivals,
          ranking: this.#rankingOf(room),
        });
        room.arrivals = 0;
      }
    }
    this.#changed.clear();
    if (entries.length + closed.length > 0) await this.#directory.write(entries, closed);
  }

  #rankingOf(room: OwnRoom): Entry["ranking"] {
    const metadata = room.listing?.metadata as RoomListing | undefined;
    if (!metadata || room.listing?.private) return undefined;
    if (room.ranked?.metadata !== metadata)
      room.ranked = { metadata, ranking: { rank: rankOfGame(metadata), revision: ++this.#revision } };
    return room.ranked.ranking;
  }

  async #read<Value>(command: () => Promise<Value>): Promise<Value> {
    if (!this.#cluster.isReady()) throw refusalFor("gameListAway");
    try {
      return await command();
    } catch (error) {
      this.#cluster.noteFailure(error);
      throw refusalFor("gameListAway");
    }
  }
}

/** Within an address's turn, games with a free seat come first, and then those with the most players. */
export function rankOfGame({ earlier, open, names }: RoomListing): number {
  return 1000 * Math.floor(earlier / GAMES_A_TURN) + (open ? 0 : 100) - names.length;
}
