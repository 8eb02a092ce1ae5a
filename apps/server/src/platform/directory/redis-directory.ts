import type { IRoomCache } from "@colyseus/core";
import type { Redis } from "ioredis";
import { defineScripts, type ScriptArgument, type Scripts } from "../cluster/define-scripts.ts";
import type { Directory, Entry, RankedGame, RoomLocation, Wish } from "./directory.ts";
import { CLAIM_NAMES, CLAIM_SEATS, WRITE } from "./redis-scripts.ts";

const SCRIPTS = { write: WRITE, claimSeats: CLAIM_SEATS, claimNames: CLAIM_NAMES };

type Answers = Record<keyof typeof SCRIPTS, [string, string] | null>;

/** Serves as the directory of all the processes that share one Redis. */
export class RedisDirectory implements Directory {
  readonly #redis: Redis;
  readonly #scripts: Scripts<Answers>;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#scripts = defineScripts<Answers>(redis, SCRIPTS);
  }

  async write(entries: readonly Entry[], closed: readonly RoomLocation[]): Promise<void> {
    await this.#scripts.write([JSON.stringify(closed), ...entries.flatMap(argumentsOf)]);
  }

  async listingsOf(roomIds: readonly string[]): Promise<IRoomCache[]> {
    const texts = roomIds.length > 0 ? await this.#redis.hmget("zmeika:listings", ...roomIds) : [];
    return texts.flatMap((text) => (text === null ? [] : (JSON.parse(text) as IRoomCache)));
  }

  roomsOf(processId: string, most = 0): Promise<string[]> {
    return this.#redis.zrange(`zmeika:rooms:${processId}`, 0, most - 1);
  }

  claimSeats(wish: Wish, newRoom?: Entry): Promise<RoomLocation | null> {
    return this.#claim("claimSeats", wish, newRoom);
  }

  claimNames(names: readonly string[], newRoom?: Entry): Promise<RoomLocation | null> {
    return this.#claim("claimNames", names, newRoom);
  }

  async top(count: number): Promise<RankedGame[]> {
    return (await this.#redis.zrange("zmeika:ranked", 0, count - 1)).map((member) => {
      const [roomId = "", revision] = member.split(" ");
      return { roomId, revision: Number(revision) };
    });
  }

  async #claim(script: keyof Answers, wanted: object, newRoom?: Entry): Promise<RoomLocation | null> {
    const found = await this.#scripts[script]([
      JSON.stringify(wanted),
      ...(newRoom ? argumentsOf(newRoom) : []),
    ]);
    return found && { roomId: found[0], processId: found[1] };
  }
}

/** The lists stay text, so that the script can tell by one comparison that they have not changed. */
function argumentsOf({
  roomId,
  processId,
  epoch = 0,
  listing,
  offer,
  arrivals = 0,
  names,
  ranking,
}: Entry): ScriptArgument[] {
  return [
    roomId,
    processId,
    listing ? JSON.stringify(listing) : "",
    offer?.seats ?? 0,
    arrivals,
    offer ? JSON.stringify(offer.tags.map((tag) => [tag, offer.order])) : "",
    names ? JSON.stringify(names) : "",
    ranking ? `${roomId} ${ranking.revision}` : "",
    ranking?.rank ?? 0,
    epoch,
  ];
}
