import { Client } from "@colyseus/sdk";
import { isLoopbackHost, type MatchOptions, Refusal, ROOMS, type WorldOptions } from "@zmeika/protocol";
import { serverOrigin } from "./connection/address.ts";
import { explain } from "./connection/errors.ts";
import { joinWithin } from "./connection/joining.ts";
import { Link, type SdkRoom } from "./connection/link.ts";
import { followLobby, type LobbyView } from "./connection/lobby.ts";
import type { Reconnect } from "./connection/room-session.ts";
import { MatchSession } from "./match/match-session.ts";
import { WorldSession } from "./world/world-session.ts";

/** Told apart by `kind`. */
export type AnySession = MatchSession | WorldSession;
type Entry = Pick<MatchOptions, "name" | "watch">;

const JOIN_TIMEOUT_MS = 10_000;
/** Short, because a seat waits only so long. */
const RECONNECT_TIMEOUT_MS = 2500;
const GAME_ID = /^[\w-]{1,32}$/;

/** The way into one server's games. Joining rejects with a `Refusal` or with `Unreachable`. */
export class GameServer {
  readonly origin: string;
  readonly #sdk: Client;

  constructor(address: string) {
    this.origin = serverOrigin(address);
    this.#sdk = new Client(this.origin);
  }

  /** Returns its teardown. */
  followLobby(report: (view: LobbyView) => void): () => void {
    return followLobby(() => joinWithin(JOIN_TIMEOUT_MS, this.#sdk.joinOrCreate(ROOMS.lobby)), report);
  }

  /** Where a friend's device reaches this server; null if it listens on this computer only. */
  async shareableOrigin(): Promise<string | null> {
    if (!isLoopbackHost(new URL(this.origin).hostname)) return this.origin;
    try {
      const origins = (await (await fetch(`${this.origin}/api/network-origins`)).json()) as string[];
      return origins[0] ?? null;
    } catch (error) {
      throw explain(error, this.origin);
    }
  }

  /** The file of the last match that ended in this room, for as long as the room lasts. */
  async replayOf(id: string): Promise<string> {
    const response = await fetch(`${this.origin}/api/replays/${encodeURIComponent(id)}`).catch(
      (error: unknown) => {
        throw explain(error, this.origin);
      },
    );
    if (!response.ok) throw new Refusal("gone", "That game has no replay any more.");
    return response.text();
  }

  async create(options: MatchOptions = {}): Promise<MatchSession> {
    return new MatchSession(
      await this.#link(this.#sdk.create<unknown>(ROOMS.match, options)),
      this.#reconnect,
    );
  }

  /** Takes any open seat, or opens a game. */
  async quickMatch(options: MatchOptions = {}): Promise<MatchSession> {
    return new MatchSession(
      await this.#link(this.#sdk.joinOrCreate<unknown>(ROOMS.match, options)),
      this.#reconnect,
    );
  }

  async createWorld(options: WorldOptions = {}): Promise<WorldSession> {
    return new WorldSession(
      await this.#link(this.#sdk.create<unknown>(ROOMS.world, options)),
      this.#reconnect,
    );
  }

  /** Joins the match or the world that has this id. */
  async enter(id: string, options: Entry = {}): Promise<AnySession> {
    // The SDK puts the id into a path as it is.
    if (!GAME_ID.test(id)) throw new Refusal("gone", "That is not the id of a game.");
    return this.#session(await this.#link(this.#sdk.joinById<unknown>(id, options)));
  }

  /** As `enter`, for a caller that can only play a match. */
  async join(id: string, options: Entry = {}): Promise<MatchSession> {
    const session = await this.enter(id, options);
    if (session.kind === "match") return session;
    await session.leave();
    throw new Refusal("invalid", "That is a world, not a match.");
  }

  /** Takes back the place of the session whose `ticket` this is. */
  async resume(ticket: string): Promise<AnySession> {
    return this.#session(await this.#link(this.#sdk.reconnect<unknown>(ticket)));
  }

  readonly #reconnect: Reconnect = (ticket) =>
    this.#link(this.#sdk.reconnect<unknown>(ticket), RECONNECT_TIMEOUT_MS);

  #session(link: Link): AnySession {
    return link.room.name === ROOMS.world
      ? new WorldSession(link, this.#reconnect)
      : new MatchSession(link, this.#reconnect);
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
