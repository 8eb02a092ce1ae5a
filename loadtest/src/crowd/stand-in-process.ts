import { randomBytes } from "node:crypto";
import { MOST_LISTED, type MatchListing } from "@zmeika/protocol";
import type { Settings } from "@zmeika/rules";
import { type Entry, rankOfGame, RedisDirectory, tagsOf, type Wish } from "@zmeika/server/measuring";
import { Redis } from "ioredis";

/** A request for a seat carries the player's name, address and account. */
const SEAT_REQUEST = "x".repeat(300);

export interface StandInGame {
  readonly roomId: string;
  readonly settings: Settings;
  readonly earlier: number;
  readonly host: StandInProcess;
  readonly createdAt: Date;
}

export function newId(): string {
  return randomBytes(7).toString("base64url");
}

/** Sends Redis what one server process would, through the server's own directory. It runs no games. */
export class StandInProcess {
  readonly id = newId();
  readonly #redis: Redis;
  readonly #subscriber: Redis;
  readonly #directory: RedisDirectory;
  readonly #replies = new Map<string, () => void>();
  #shown = new Map<string, number>();
  #revision = 0;

  constructor(url: string) {
    this.#redis = new Redis(url);
    this.#subscriber = new Redis(url);
    this.#directory = new RedisDirectory(this.#redis);
    this.#subscriber.on("message", (_channel: string, message: string) => {
      const [, request = "", sender] = message.split(" ");
      if (sender) void this.#redis.publish(sender, `${SEAT_REQUEST} ${request}`);
      else this.#replies.get(request)?.();
    });
    void this.#subscriber.subscribe(this.id);
  }

  /** A process does this once a second. */
  async beat(): Promise<void> {
    const redis = this.#redis;
    await Promise.all([
      this.#subscriber.subscribe("$probe"),
      redis.set(`zmeika:alive:${this.id}`, "", "PX", 60_000),
      redis.sadd("zmeika:processes", this.id),
      redis.hset("roomcount", this.id, "0,0"),
    ]);
    await redis.mget((await redis.smembers("zmeika:processes")).map((id) => `zmeika:alive:${id}`));
  }

  /** A process with an open lobby does this four times a second. */
  async updateLobby(): Promise<void> {
    const top = await this.#directory.top(MOST_LISTED);
    const changed = top.filter(({ roomId, revision }) => this.#shown.get(roomId) !== revision);
    this.#shown = new Map(top.map(({ roomId, revision }) => [roomId, revision]));
    await this.#directory.listingsOf(changed.map(({ roomId }) => roomId));
  }

  /** Searches for a seat, and asks the game's process for it. */
  async seek(wish: Wish, { host, roomId }: StandInGame): Promise<void> {
    await this.#directory.claimSeats(wish);
    await this.#directory.listingsOf([roomId]);
    if (host === this) return;
    const request = newId();
    const reply = new Promise<void>((resolve) => this.#replies.set(request, resolve));
    await Promise.all([this.#redis.publish(host.id, `${SEAT_REQUEST} ${request} ${this.id}`), reply]);
    this.#replies.delete(request);
  }

  /** Colyseus listens on a channel for each room. */
  async open(games: readonly StandInGame[], players: number, phase: MatchListing["phase"]): Promise<void> {
    await this.#subscriber.subscribe(...games.map(({ roomId }) => `$${roomId}`));
    await this.#directory.write(
      games.map((game) => this.#entryOf(game, players, phase)),
      [],
    );
  }

  update(game: StandInGame, players: number, phase: MatchListing["phase"], arrivals = 0): Promise<void> {
    return this.#directory.write([{ ...this.#entryOf(game, players, phase), arrivals }], []);
  }

  async close({ roomId }: StandInGame): Promise<void> {
    await this.#directory.write([], [{ roomId, processId: this.id }]);
    await this.#subscriber.unsubscribe(`$${roomId}`);
  }

  #entryOf(
    { roomId, settings, earlier, createdAt }: StandInGame,
    players: number,
    phase: MatchListing["phase"],
  ): Entry {
    const seats = phase === "waiting" ? settings.players - players : 0;
    const metadata: MatchListing = {
      ...settings,
      names: Array.from({ length: players }, (_, seat) => `Somebody ${seat}`),
      defaultNames: [],
      seats: `${players}/${settings.players}`,
      map: "",
      phase,
      spectators: 0,
      attended: true,
      open: seats > 0,
      earlier,
    };
    const place = { roomId, processId: this.id };
    return {
      ...place,
      listing: {
        ...place,
        name: "match",
        clients: players,
        maxClients: 0,
        locked: false,
        private: false,
        unlisted: false,
        publicAddress: "/game67",
        createdAt,
        metadata,
      },
      offer: seats > 0 ? { seats, tags: tagsOf(settings, "", true), order: createdAt.getTime() } : undefined,
      ranking: { rank: rankOfGame(metadata), revision: ++this.#revision },
    };
  }
}
