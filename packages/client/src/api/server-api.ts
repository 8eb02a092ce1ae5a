import {
  type Features,
  type GameInfo,
  type InviteInfo,
  isLoopbackHost,
  isMapId,
  type MapText,
  type PostedMap,
  type LadderPage,
  type LadderQuery,
  type MatchPage,
  type Profile,
  type StoredMatch,
} from "@zmeika/protocol";
import { type GameMap, parseMap } from "@zmeika/rules";
import { pause } from "../connection/keep-trying.ts";
import type { Http } from "./http.ts";

const SAVED_POLL_MS = { first: 300, longest: 5000 };

/** The name or id of one of the server's maps, or a map to post. */
export type MapChoice = string | GameMap;

/** What anybody may ask of a server. It rejects with a `Refusal` or with `Unreachable`. */
export class ServerApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  features(): Promise<Features> {
    return this.#http.json(["features"]);
  }

  /** `origin` is where a friend's device reaches this server; null if only this computer is known to. */
  async invite(): Promise<InviteInfo & { readonly origin: string | null }> {
    const { origin } = this.#http;
    if (!isLoopbackHost(new URL(origin).hostname))
      return { origin, isRemote: true, networkOrigins: [], command: "zmeika" };
    const info = await this.#http.json<InviteInfo>(["invite"]);
    return { ...info, origin: info.networkOrigins[0] ?? null };
  }

  game(id: string): Promise<GameInfo> {
    return this.#http.json(["games", id]);
  }

  /** The file of a match that ended in this room, while the room lasts. Without `matchId`, of its last one. */
  replayOf(roomId: string, matchId?: string): Promise<string> {
    return this.#http.text(["replays", roomId], { query: { match: matchId } });
  }

  /** With a `name`, even an empty one, it goes into a named player's list. */
  postMap(text: string, name?: string): Promise<PostedMap> {
    return this.#http.json(["maps"], {
      method: "POST",
      body: text,
      query: name === undefined ? { list: "no" } : { name },
    });
  }

  async map(nameOrId: string): Promise<GameMap> {
    return parseMap((await this.#http.json<MapText>(["maps", nameOrId])).text, nameOrId).map;
  }

  /** The join option `map` for it. */
  async mapOption(choice: MapChoice): Promise<string> {
    return typeof choice === "string" ? choice : (await this.postMap(choice.text)).id;
  }

  /** As `mapOption`, for the map of a game that has gone: a restart may have lost a posted one. */
  mapOptionAgain(map: GameMap): Promise<string> {
    return this.mapOption(isMapId(map.name) ? map : map.name);
  }

  ladder(query: LadderQuery = {}): Promise<LadderPage> {
    return this.#http.json(["ladder"], { query: { ...query } });
  }

  profile(name: string): Promise<Profile> {
    return this.#http.json(["players", name]);
  }

  /** Without a name, the own. */
  history(player?: string, next?: string): Promise<MatchPage> {
    return this.#http.json(["matches"], { query: { player, next } });
  }

  storedMatch(id: string): Promise<StoredMatch> {
    return this.#http.json(["matches", id]);
  }

  storedReplay(id: string): Promise<string> {
    return this.#http.text(["matches", id, "replay"]);
  }

  /** Asks until the database has a match that has just ended, and is null if the signal comes first. It never rejects. */
  async whenSaved(id: string, signal: AbortSignal): Promise<StoredMatch | null> {
    for (let waitMs = SAVED_POLL_MS.first; !signal.aborted; waitMs *= 2) {
      const match = await this.storedMatch(id).catch(() => null);
      if (match) return match;
      await pause(Math.min(waitMs, SAVED_POLL_MS.longest), signal);
    }
    return null;
  }
}
