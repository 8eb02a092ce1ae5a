import { type IRoomCache, LocalDriver, matchMaker, type MatchMakerDriver } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { refusalFor, type RoomListing } from "@zmeika/protocol";
import type { Redis } from "ioredis";
import { announceListing } from "./listing-news.ts";

type Conditions = Partial<IRoomCache & Pick<RoomListing, "open">>;
type SortOrder = Parameters<MatchMakerDriver["query"]>[1];
type Changes = Parameters<MatchMakerDriver["update"]>[1];

/** The other processes get this long to list their rooms again after an outage. */
const SETTLING_MS = 2500;
/** A search may wait this long twice, and must stay within the 3 s that nginx allows. */
const ANSWER_MS = 500;
/** This set holds the ids of the public games with an open seat, so that a search need not read other games. */
const OPEN_GAMES = "zmeika:open-games";

/**
 * Wraps Colyseus's Redis driver so that it survives an outage. A process keeps its own rooms in memory and copies
 * them to Redis, so a failed write never ends a game. While Redis is away, reading other processes' rooms is
 * refused.
 */
export class SharedListings implements MatchMakerDriver {
  readonly #redis: Redis;
  readonly #own = new LocalDriver();
  #shared: RedisDriver;
  #isInSync = false;
  #settledAt: number | undefined;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#shared = new RedisDriver(redis);
  }

  /** This is false from any failure until `restore` is called. */
  get isInSync(): boolean {
    return this.#isInSync;
  }

  /** The other processes have had time to list their rooms again. */
  get isSettled(): boolean {
    return performance.now() >= (this.#settledAt ?? 0);
  }

  markOutOfSync(): void {
    this.#isInSync = false;
    // Colyseus's driver keeps a failed query, and gives it as the answer to every later one.
    this.#shared = new RedisDriver(this.#redis);
  }

  /** Makes Redis hold exactly this process's rooms under its id. */
  async restore(): Promise<void> {
    const listed = await this.#shared.query({ processId: matchMaker.processId });
    this.#isInSync = true;
    this.#settledAt = this.#settledAt === undefined ? 0 : performance.now() + SETTLING_MS;
    const ended = listed.filter(({ roomId }) => !this.#own.has(roomId));
    const live = [...this.#own.rooms];
    await Promise.all([this.#unlist(ended), ...live.map((room) => this.#list(room))]);
    for (const { roomId } of live) announceListing(roomId, false);
  }

  async cleanup(processId: string): Promise<void> {
    await this.#write(async (shared) => this.#unlist(await shared.query({ processId })));
  }

  async has(roomId: string): Promise<boolean> {
    return this.#own.has(roomId) || this.#read((shared) => shared.has(roomId));
  }

  async query(conditions: Conditions, order?: SortOrder): Promise<IRoomCache[]> {
    const near = await this.#narrow(conditions);
    return near?.query(conditions, order) ?? this.#read((shared) => shared.query(conditions, order));
  }

  async findOne(conditions: Conditions, order?: SortOrder): Promise<IRoomCache> {
    const near = await this.#narrow(conditions);
    return near?.findOne(conditions, order) ?? this.#read((shared) => shared.findOne(conditions, order));
  }

  findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return this.#read((shared) => shared.findByIds(roomIds));
  }

  async persist(room: IRoomCache, isNew = false): Promise<boolean> {
    this.#own.persist(room, isNew);
    // A late update would list a closed room for ever.
    if (this.#own.has(room.roomId)) await this.#write(() => this.#list(room));
    return true;
  }

  update(room: IRoomCache, changes: Changes): Promise<boolean> {
    this.#own.update(room, changes);
    return this.persist(room);
  }

  async remove(roomId: string): Promise<boolean> {
    const wasListed = this.#own.remove(roomId);
    if (wasListed) await this.#write(() => this.#removeListing(roomId));
    return wasListed;
  }

  async clear(): Promise<void> {
    await Promise.all([...this.#own.rooms].map(({ roomId }) => this.remove(roomId)));
  }

  shutdown(): void {
    this.#isInSync = false;
  }

  /** Returns the few rooms that can match, if they can be found without reading every listing. */
  async #narrow(conditions: Conditions): Promise<LocalDriver | undefined> {
    const { roomId, processId, open } = conditions;
    if (processId === matchMaker.processId) return this.#own;
    if (roomId === undefined) return open ? this.#openGames(conditions) : undefined;
    if (this.#own.has(roomId)) return this.#own;
    const found = await this.#withIds([roomId]);
    // The room may only be unlisted so far. The answer "gone" would make a returning player give up their seat.
    if (found.rooms.length === 0 && !this.isSettled) throw refusalFor("gameListAway");
    return found;
  }

  /** Leaves out the games of a process that has just died or hung, because a player would wait there in vain. */
  async #openGames(conditions: Conditions): Promise<LocalDriver> {
    const found = await this.#withIds(await this.#read(() => this.#redis.smembers(OPEN_GAMES)));
    const fitting = found.query(conditions);
    const silent = new Set<string>();
    await Promise.all(
      Array.from(new Map(fitting.map((room) => [room.processId, room.roomId])), ([processId, roomId]) =>
        matchMaker.remoteRoomCall(roomId, "roomId", undefined, ANSWER_MS).catch(() => silent.add(processId)),
      ),
    );
    found.rooms = fitting.filter(({ processId }) => !silent.has(processId));
    return found;
  }

  async #withIds(roomIds: string[]): Promise<LocalDriver> {
    const found = new LocalDriver();
    found.rooms = [...(await this.findByIds(roomIds)).values()];
    return found;
  }

  #list(room: IRoomCache): Promise<unknown> {
    const isOpen = !room.private && (room.metadata as RoomListing | undefined)?.open;
    return Promise.all([
      this.#shared.persist(room),
      this.#redis[isOpen ? "sadd" : "srem"](OPEN_GAMES, room.roomId),
    ]);
  }

  #removeListing(roomId: string): Promise<unknown> {
    return Promise.all([this.#redis.srem(OPEN_GAMES, roomId), this.#shared.remove(roomId)]);
  }

  async #unlist(rooms: IRoomCache[]): Promise<void> {
    await Promise.all(rooms.map(({ roomId }) => this.#removeListing(roomId)));
    for (const { roomId } of rooms) announceListing(roomId, true);
  }

  async #read<Value>(command: (shared: RedisDriver) => Promise<Value>): Promise<Value> {
    if (!this.#isInSync) throw refusalFor("gameListAway");
    try {
      return await command(this.#shared);
    } catch {
      this.markOutOfSync();
      throw refusalFor("gameListAway");
    }
  }

  async #write(command: (shared: RedisDriver) => Promise<unknown>): Promise<void> {
    if (this.#isInSync) await command(this.#shared).catch(() => this.markOutOfSync());
  }
}
