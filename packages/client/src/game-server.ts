import type { Client } from "@colyseus/sdk";
import {
  type EntryOptions,
  LADDER_ROOM,
  LOBBY_ROOM,
  type Look,
  Refusal,
  refusalFor,
  TOURNAMENT_ROOM,
} from "@zmeika/protocol";
import { matchFit } from "@zmeika/rules";
import { AccountApi } from "./api/account-api.ts";
import { ClassApi } from "./api/class-api.ts";
import { CookieApi } from "./api/cookie-api.ts";
import { DailyApi } from "./api/daily-api.ts";
import { Http } from "./api/http.ts";
import { SavedBotApi } from "./api/saved-bot-api.ts";
import { type MapChoice, ServerApi } from "./api/server-api.ts";
import { TournamentApi } from "./api/tournament-api.ts";
import { serverOrigin } from "./connection/address.ts";
import { explain, sdkClient } from "./connection/errors.ts";
import { joinWithin } from "./connection/joining.ts";
import { keepTrying, mayJoinLater, type Patience } from "./connection/keep-trying.ts";
import { queueForMatch, type RatedSearch } from "./connection/ladder-queue.ts";
import { Link, type SdkRoom } from "./connection/link.ts";
import { followLobby, type LobbyView } from "./connection/lobby.ts";
import { type RoomAccess, SAVED_MARK } from "./connection/room-session.ts";
import { type AnySession, isModeName, type ModeName, MODES, type Options, type Sessions } from "./modes.ts";
import { FollowedTournament } from "./tournament/followed-tournament.ts";

const JOIN_TIMEOUT_MS = 10_000;
/** This timeout is short, because the server keeps a seat only for a limited time. */
const RECONNECT_TIMEOUT_MS = 2500;
const GAME_ID = /^[\w-]{1,32}$/;

/** An Identity tells one server who the client is. */
export type Identity = Pick<EntryOptions, "key" | "bot">;

/** A GameServer creates and joins the games of one server. Joining rejects with a `Refusal` or with `Unreachable`. */
export class GameServer {
  readonly origin: string;
  readonly api: ServerApi;
  readonly account: AccountApi;
  readonly cookie: CookieApi;
  readonly tournaments: TournamentApi;
  readonly savedBots: SavedBotApi;
  readonly classes: ClassApi;
  readonly daily: DailyApi;
  readonly #http: Http;
  readonly #sdk: Client;
  #identity: Identity;
  #look: Partial<Look> = {};
  /** The last game that this client entered was saved. */
  #savesGames = false;

  /** Without a key, the client is a new guest in each game. */
  constructor(address: string, identity: Identity = {}) {
    this.#identity = identity;
    this.origin = serverOrigin(address);
    this.#http = new Http(this.origin, identity.key);
    this.api = new ServerApi(this.#http);
    this.account = new AccountApi(this.#http);
    this.cookie = new CookieApi(this.#http);
    this.tournaments = new TournamentApi(this.#http);
    this.savedBots = new SavedBotApi(this.#http);
    this.classes = new ClassApi(this.#http);
    this.daily = new DailyApi(this.#http, identity.bot);
    this.#sdk = sdkClient(this.origin);
  }

  /** Sets the key for later requests and joins. Open sessions keep their key. */
  useKey(key: string): void {
    this.#http.key = key;
    this.#identity = { ...this.#identity, key };
  }

  /** Sets the snake's look for every later game. */
  wear(look: Partial<Look>): void {
    this.#look = look;
  }

  /** Reports the list of games whenever it changes, and returns a function that stops the reports. */
  followLobby(report: (view: LobbyView) => void): () => void {
    return followLobby(() => joinWithin(JOIN_TIMEOUT_MS, this.#sdk.joinOrCreate(LOBBY_ROOM)), report);
  }

  /** Close the returned object when it is no longer needed. */
  followTournament(id: string): FollowedTournament {
    return new FollowedTournament({
      enter: () => this.#visit(TOURNAMENT_ROOM, { tournament: id }),
      join: (room, options) => this.join("match", room, options),
    });
  }

  async create<Mode extends ModeName>(mode: Mode, options?: Options[Mode]): Promise<Sessions[Mode]> {
    return this.#open(
      mode,
      await this.#link(this.#sdk.create<unknown>(mode, this.#signed(options))),
      options,
    );
  }

  /** Takes a free seat in any game that fits the options, or creates a game. */
  async joinOrCreate<Mode extends ModeName>(mode: Mode, options?: Options[Mode]): Promise<Sessions[Mode]> {
    return this.#open(
      mode,
      await this.#link(this.#sdk.joinOrCreate<unknown>(mode, this.#signed(options))),
      options,
    );
  }

  /** Joins or creates a match on this map. If the map does not suit matches, it joins or creates a world. */
  async playOnMap(choice: MapChoice, options: EntryOptions = {}): Promise<AnySession> {
    const map = await this.api.mapOption(choice);
    const { players } = matchFit(typeof choice === "string" ? await this.api.map(map) : choice);
    return players > 0
      ? this.joinOrCreate("match", { ...options, map })
      : this.joinOrCreate("world", { ...options, map });
  }

  /** Waits for a rival with a similar rating, and joins the match. It resolves with null if the search is cancelled. */
  async playRated(search: RatedSearch): Promise<Sessions["match"] | null> {
    const roomId = await queueForMatch(() => this.#visit(LADDER_ROOM), search);
    if (roomId === null) return null;
    // The ladder needs a database, and a server with a database saves its games.
    const patience = { isSaved: true, signal: search.signal, mayPass: mayJoinLater };
    return keepTrying(() => this.join("match", roomId), patience);
  }

  /** Joins the game with this id, in any mode. If the game keeps a seat for this player, the player gets that seat. */
  async enter(id: string, options: EntryOptions = {}): Promise<AnySession> {
    // The SDK puts the id into a URL path without escaping it.
    if (!GAME_ID.test(id)) throw refusalFor("notAGameId");
    return this.#openAny(await this.#link(this.#sdk.joinById<unknown>(id, this.#signed(options))), options);
  }

  /** Joins like `enter`, but rejects if the game has another mode. */
  async join<Mode extends ModeName>(mode: Mode, id: string, options?: EntryOptions): Promise<Sessions[Mode]> {
    const session = await this.enter(id, options);
    if (session.kind === mode) return session as Sessions[Mode];
    await session.leave();
    throw refusalFor("wrongMode", { mode: session.kind, wanted: mode });
  }

  /** Restores the session that had this `ticket`. It keeps trying, and resolves with null if the seat is gone. */
  async resume(
    ticket: string,
    signal?: AbortSignal,
    onOutage?: Patience["onOutage"],
  ): Promise<AnySession | null> {
    const patience = { isSaved: ticket.endsWith(SAVED_MARK), signal, onOutage };
    const link = await keepTrying(() => this.#reconnect(ticket), patience).catch(() => null);
    return link && this.#openAny(link);
  }

  /**
   * Returns to the seat that a game keeps for this player, or resolves with null. It waits if the server is busy or
   * is restoring the game. It also waits for a server that is down, if that server is known to save its games.
   */
  returnTo(id: string, signal?: AbortSignal, onOutage?: Patience["onOutage"]): Promise<AnySession | null> {
    return keepTrying(async () => ((await this.api.game(id)).seatWaits ? this.enter(id) : null), {
      isSaved: this.#savesGames,
      signal,
      onOutage,
      mayPass: mayJoinLater,
    });
  }

  /** Joins a room that is not a game, such as the ladder's queue. */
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

  #reconnect(ticket: string): Promise<Link> {
    return this.#link(this.#sdk.reconnect<unknown>(ticket), RECONNECT_TIMEOUT_MS);
  }

  /** `options` are those of the join. A session that was resumed has none. */
  #open<Mode extends ModeName>(mode: Mode, link: Link, options?: EntryOptions): Sessions[Mode] {
    const signed = this.#signed(options);
    const access: RoomAccess = {
      isQuick: "quick" in signed && signed.quick === true,
      reconnect: (ticket) => this.#reconnect(ticket),
      moveTo: (id, name) =>
        this.#link(this.#sdk.joinById<unknown>(id, { ...(name && { name }), ...signed, watch: false })),
      blocks: this.account.blocks,
      isGone: (id) =>
        this.api.game(id).then(
          () => false,
          (error: unknown) => error instanceof Refusal && error.why === "gameGone",
        ),
    };
    const session = MODES[mode].open(link, access) as Sessions[Mode];
    this.#savesGames = session.game.saved;
    return session;
  }

  async #openAny(link: Link, options?: EntryOptions): Promise<AnySession> {
    const { name } = link.room;
    if (isModeName(name)) return this.#open(name, link, options);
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
