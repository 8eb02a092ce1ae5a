import type { Client } from "@colyseus/sdk";
import {
  type EntryOptions,
  type GameInfo,
  LADDER_ROOM,
  LOBBY_ROOM,
  type Look,
  Refusal,
  refusalFor,
  TOURNAMENT_ROOM,
} from "@zmeika/protocol";
import { matchFit } from "@zmeika/rules";
import { AccountApi } from "./api/account-api.ts";
import { Http } from "./api/http.ts";
import { type MapChoice, ServerApi } from "./api/server-api.ts";
import { TournamentApi } from "./api/tournament-api.ts";
import { serverOrigin } from "./connection/address.ts";
import { explain, sdkClient } from "./connection/errors.ts";
import { joinWithin } from "./connection/joining.ts";
import { keepTrying } from "./connection/keep-trying.ts";
import { queueForMatch, type RatedSearch } from "./connection/ladder-queue.ts";
import { Link, type SdkRoom } from "./connection/link.ts";
import { followLobby, type LobbyView } from "./connection/lobby.ts";
import type { RoomAccess } from "./connection/room-session.ts";
import { type AnySession, isModeName, type ModeName, MODES, type Options, type Sessions } from "./modes.ts";
import { FollowedTournament } from "./tournament/followed-tournament.ts";

const JOIN_TIMEOUT_MS = 10_000;
/** Short, because a seat waits only so long. */
const RECONNECT_TIMEOUT_MS = 2500;
const GAME_ID = /^[\w-]{1,32}$/;

/** Who a client is to one server. */
export type Identity = Pick<EntryOptions, "key" | "bot">;

/** The way into one server's games. Joining rejects with a `Refusal` or with `Unreachable`. */
export class GameServer {
  readonly origin: string;
  readonly api: ServerApi;
  readonly account: AccountApi;
  readonly tournaments: TournamentApi;
  readonly #http: Http;
  readonly #sdk: Client;
  #identity: Identity;
  #look: Partial<Look> = {};

  /** Without a key, the client is a new guest in each game. */
  constructor(address: string, identity: Identity = {}) {
    this.#identity = identity;
    this.origin = serverOrigin(address);
    this.#http = new Http(this.origin, identity.key);
    this.api = new ServerApi(this.#http);
    this.account = new AccountApi(this.#http);
    this.tournaments = new TournamentApi(this.#http);
    this.#sdk = sdkClient(this.origin);
  }

  /** From now on. Sessions that are open stay as they joined. */
  useKey(key: string): void {
    this.#http.key = key;
    this.#identity = { ...this.#identity, key };
  }

  /** The snake's look in every game from now on. */
  wear(look: Partial<Look>): void {
    this.#look = look;
  }

  /** Returns its teardown. */
  followLobby(report: (view: LobbyView) => void): () => void {
    return followLobby(() => joinWithin(JOIN_TIMEOUT_MS, this.#sdk.joinOrCreate(LOBBY_ROOM)), report);
  }

  /** Close it when it is no longer needed. */
  followTournament(id: string): FollowedTournament {
    return new FollowedTournament({
      enter: () => this.#visit(TOURNAMENT_ROOM, { tournament: id }),
      join: (room) => this.join("match", room),
    });
  }

  async create<Mode extends ModeName>(mode: Mode, options?: Options[Mode]): Promise<Sessions[Mode]> {
    return this.#open(mode, await this.#link(this.#sdk.create<unknown>(mode, this.#signed(options))));
  }

  /** Takes an open seat in any game that fits the options, or opens one. */
  async joinOrCreate<Mode extends ModeName>(mode: Mode, options?: Options[Mode]): Promise<Sessions[Mode]> {
    return this.#open(mode, await this.#link(this.#sdk.joinOrCreate<unknown>(mode, this.#signed(options))));
  }

  /** Takes an open seat in a match on this map, or opens one; on a map that is not for matches, in a world. */
  async playOnMap(choice: MapChoice, options: EntryOptions = {}): Promise<AnySession> {
    const map = await this.api.mapOption(choice);
    const { players } = matchFit(typeof choice === "string" ? await this.api.map(map) : choice);
    return players > 0
      ? this.joinOrCreate("match", { ...options, map })
      : this.joinOrCreate("world", { ...options, map });
  }

  /** Waits for a rival near this named player's rating, and takes the seat. Null if the search is given up. */
  async playRated(search: RatedSearch): Promise<Sessions["match"] | null> {
    const roomId = await queueForMatch(() => this.#visit(LADDER_ROOM), search);
    return roomId === null ? null : this.join("match", roomId);
  }

  /** Joins the game that has this id, whatever its mode. A seat there that waits for this player comes first. */
  async enter(id: string, options: EntryOptions = {}): Promise<AnySession> {
    // The SDK puts the id into a path as it is.
    if (!GAME_ID.test(id)) throw refusalFor("notAGameId");
    return this.#openAny(await this.#link(this.#sdk.joinById<unknown>(id, this.#signed(options))));
  }

  /** As `enter`, for a caller that can play only one mode. */
  async join<Mode extends ModeName>(mode: Mode, id: string, options?: EntryOptions): Promise<Sessions[Mode]> {
    const session = await this.enter(id, options);
    if (session.kind === mode) return session as Sessions[Mode];
    await session.leave();
    throw refusalFor("wrongMode", { mode: session.kind, wanted: mode });
  }

  /** Takes back the place of the session whose `ticket` this is. It keeps trying; null if the place is gone. */
  async resume(ticket: string, signal?: AbortSignal): Promise<AnySession | null> {
    const link = await keepTrying(
      () => this.#access.reconnect(ticket),
      () => !signal?.aborted,
    );
    return link && this.#openAny(link);
  }

  /** Takes back a seat that waits for this player in that game; null if none does. It waits out a busy server. */
  async returnTo(id: string, signal?: AbortSignal): Promise<AnySession | null> {
    const look = (): Promise<GameInfo | Error> =>
      this.api.game(id).catch((error: unknown) => {
        if (error instanceof Refusal && (error.reason === "limit" || error.reason === "unavailable"))
          throw error;
        return error as Error;
      });
    const game = await keepTrying(look, () => !signal?.aborted);
    if (game instanceof Error) throw game;
    return game?.seatWaits ? this.enter(id) : null;
  }

  /** Enters a room that is no game. */
  async #visit(name: string, options: object = {}): Promise<SdkRoom> {
    try {
      return await joinWithin(JOIN_TIMEOUT_MS, this.#sdk.joinOrCreate<unknown>(name, this.#signed(options)));
    } catch (error) {
      throw explain(error, this.origin);
    }
  }

  #signed(options: EntryOptions = {}): EntryOptions {
    return { ...this.#identity, ...this.#look, ...options };
  }

  readonly #access: RoomAccess = {
    reconnect: (ticket) => this.#link(this.#sdk.reconnect<unknown>(ticket), RECONNECT_TIMEOUT_MS),
    isBlocked: (player) => this.account.isBlocked(player),
    isGone: (id) =>
      this.api.game(id).then(
        () => false,
        (error: unknown) => error instanceof Refusal && error.reason === "gone",
      ),
  };

  #open<Mode extends ModeName>(mode: Mode, link: Link): Sessions[Mode] {
    return MODES[mode].open(link, this.#access) as Sessions[Mode];
  }

  async #openAny(link: Link): Promise<AnySession> {
    const { name } = link.room;
    if (isModeName(name)) return this.#open(name, link);
    await link.leave();
    throw refusalFor("unknownMode");
  }

  async #link(joining: Promise<SdkRoom>, timeoutMs = JOIN_TIMEOUT_MS): Promise<Link> {
    try {
      const link = new Link(await joinWithin(timeoutMs, joining));
      await link.ready;
      return link;
    } catch (error) {
      throw explain(error, this.origin);
    }
  }
}
