import { Client } from "@colyseus/sdk";
import { isLoopbackHost, type JoinOptions, MatchState, Refusal, ROOMS } from "@zmeika/protocol";
import { serverOrigin } from "./address.ts";
import { explain } from "./errors.ts";
import { joinWithin } from "./joining.ts";
import { Link, type MatchRoom } from "./link.ts";
import { followLobby, type LobbyView } from "./lobby.ts";
import { Session } from "./session.ts";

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

  create(options: JoinOptions = {}): Promise<Session> {
    return this.#enter(this.#sdk.create<MatchState>(ROOMS.match, options, MatchState));
  }

  /** Takes any open seat, or opens a game. */
  quickMatch(options: JoinOptions = {}): Promise<Session> {
    return this.#enter(this.#sdk.joinOrCreate<MatchState>(ROOMS.match, options, MatchState));
  }

  async join(id: string, options: Pick<JoinOptions, "name" | "watch"> = {}): Promise<Session> {
    // The SDK puts the id into a path as it is.
    if (!GAME_ID.test(id)) throw new Refusal("gone", "That is not the id of a game.");
    return this.#enter(this.#sdk.joinById<MatchState>(id, options, MatchState));
  }

  /** Takes back the place of the session whose `ticket` this is. */
  resume(ticket: string): Promise<Session> {
    return this.#enter(this.#sdk.reconnect<MatchState>(ticket, MatchState));
  }

  async #enter(joining: Promise<MatchRoom>): Promise<Session> {
    const link = await this.#link(joining, JOIN_TIMEOUT_MS);
    return new Session(link, (ticket) =>
      this.#link(this.#sdk.reconnect<MatchState>(ticket, MatchState), RECONNECT_TIMEOUT_MS),
    );
  }

  async #link(joining: Promise<MatchRoom>, timeoutMs: number): Promise<Link> {
    try {
      const link = new Link(await joinWithin(timeoutMs, joining));
      await link.ready;
      return link;
    } catch (error) {
      throw explain(error, this.origin);
    }
  }
}
