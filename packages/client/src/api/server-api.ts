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
  type RecordTable,
  type StoredMatch,
} from "@zmeika/protocol";
import { type GameMap, parseMap } from "@zmeika/rules";
import { pause } from "../connection/keep-trying.ts";
import type { Http } from "./http.ts";

const SAVED_POLL_MS = { first: 300, longest: 5000 };

/** A MapChoice is the name or id of a map on the server, or a map to post. */
export type MapChoice = string | GameMap;

/** ServerApi has the requests that anybody may make. They reject with a `Refusal` or with `Unreachable`. */
export class ServerApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  features(): Promise<Features> {
    return this.#http.json(["features"]);
  }

  /** `origin` is the address for a friend's device. It is null if no such address is known. */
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

  /** Fetches the replay of a match in a room that is still open. Without `matchId`, it is the room's last match. */
  replayOf(roomId: string, matchId?: string): Promise<string> {
    return this.#http.text(["replays", roomId], { query: { match: matchId } });
  }

  /** Posts a map. With a `name`, even an empty one, the map goes into the list of a player who has a claimed name. */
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

  /** Returns the join option `map` for a choice, and posts the map if necessary. */
  async mapOption(choice: MapChoice): Promise<string> {
    return typeof choice === "string" ? choice : (await this.postMap(choice.text)).id;
  }

  /**
   * Returns the join option for the map of an earlier game. A posted map is posted again, as a restart may have lost
   * it.
   */
  mapOptionAgain(map: GameMap): Promise<string> {
    return this.mapOption(isMapId(map.name) ? map : map.name);
  }

  ladder(query: LadderQuery = {}): Promise<LadderPage> {
    return this.#http.json(["ladder"], { query: { ...query } });
  }

  /** Fetches the table of classic Snake. */
  records(kind?: LadderQuery["kind"]): Promise<RecordTable> {
    return this.#http.json(["records"], { query: { kind } });
  }

  profile(name: string): Promise<Profile> {
    return this.#http.json(["players", name]);
  }

  /** Lists a player's matches. Without a name, it lists this player's matches. */
  history(player?: string, next?: string): Promise<MatchPage> {
    return this.#http.json(["matches"], { query: { player, next } });
  }

  storedMatch(id: string): Promise<StoredMatch> {
    return this.#http.json(["matches", id]);
  }

  storedReplay(id: string): Promise<string> {
    return this.#http.text(["matches", id, "replay"]);
  }

  /** Waits until a finished match is in the database. It resolves with null if the signal aborts, and never rejects. */
  async whenSaved(id: string, signal: AbortSignal): Promise<StoredMatch | null> {
    for (let waitMs = SAVED_POLL_MS.first; !signal.aborted; waitMs *= 2) {
      const match = await this.storedMatch(id).catch(() => null);
      if (match) return match;
      await pause(Math.min(waitMs, SAVED_POLL_MS.longest), signal);
    }
    return null;
  }
}
