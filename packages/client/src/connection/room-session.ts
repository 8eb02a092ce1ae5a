import {
  type Continuity,
  type EntryOptions,
  PARTING,
  type PlayerName,
  Refusal,
  type RoomListing,
  type RoomRequests,
} from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { BlockList } from "../api/block-list.ts";
import type { Frame, TickTime } from "../prediction/frame.ts";
import { keepTrying, mayJoinLater, type Outage } from "./keep-trying.ts";
import type { Link, LinkEnd } from "./link.ts";
import { type Pause, pauseOf, type Standstill } from "./paused-play.ts";

/** The ticket of a saved game ends in this mark, which the SDK ignores. It tells `resume` how long to keep trying. */
export const SAVED_MARK = ":saved";

/** Every state except the first two ends the session. `lost` means that the seat is gone, and `gone` the whole game. */
export type Connection =
  | "connected"
  | "reconnecting"
  | "lost"
  | "gone"
  | Exclude<LinkEnd, "dropped" | "restarting">;

export interface RoomEvents<Snapshot = unknown> {
  /** The server has changed the state, for example by a tick, an order or a new player. */
  change: (game: Snapshot) => void;
  connection: (connection: Connection) => void;
  /** The connection has gone down, or the client has learned more about the reason. */
  outage: (outage: Outage) => void;
  refused: (refusal: Refusal) => void;
}

/** RoomAccess is what a session needs from its server. */
export interface RoomAccess {
  /** The player asked for a quick match, so any game with its settings suits them. */
  readonly isQuick: boolean;
  readonly blocks: BlockList;
  reconnect(ticket: string): Promise<Link>;
  /** Joins a room with the options of this session's first join. `name` is used if those have none. */
  moveTo(id: string, name: string | undefined): Promise<Link>;
  /** Resolves with false if the server does not answer. */
  isGone(id: string): Promise<boolean>;
}

/** The sessions of all modes have these members. */
export interface CommonSession {
  /** This is the id of the room. It changes if the server brings two waiting quick matches together. */
  readonly id: string;
  /** `GameServer.resume` takes this secret to restore the session, for example after a reload of the page. */
  readonly ticket: string;
  readonly connection: Connection;
  /** This is null unless the session is `reconnecting`. */
  readonly outage: Outage | null;
  readonly game: Continuity;
  /**
   * This refusal says why the player was `removed`, such as a ban or a revoked key. It is null if the server did not
   * say.
   */
  readonly parting: Refusal | null;
  /** These players can be blocked or reported: everybody who has a seat or has written, including this player. */
  readonly people: readonly PlayerName[];
  readonly pingMs: number;
  /** The host may add bots. */
  readonly isHost: boolean;
  /** This is true if the player has a seat in a game that is not over. */
  readonly isSeated: boolean;
  /** This is true during the countdown and while the snakes move. */
  readonly isUnderWay: boolean;
  readonly hasSetOff: boolean;
  /** Leaving now loses a match, or the level that the player has reached in a world. */
  readonly leavingLoses: boolean;
  on(name: "change", listener: () => void): () => void;
  on(name: "connection", listener: RoomEvents["connection"]): () => void;
  on(name: "outage", listener: RoomEvents["outage"]): () => void;
  on(name: "refused", listener: RoomEvents["refused"]): () => void;
  /** Returns null unless play is paused and the session is connected. */
  pause(now?: number): Pause | null;
  /** Returns what to draw at `now`. Call it once for each drawn frame, because each cue is returned only once. */
  frame(now?: number): Frame;
  leave(): Promise<void>;
}

/** A RoomSession is one player's stay in a room. It continues through reconnections. */
export abstract class RoomSession<Requests> {
  #link: Link;
  #connection: Connection = "connected";
  #outage: Outage | null = null;
  #parting: Refusal | null = null;
  readonly #awaitedChecks = new WeakSet<Promise<unknown>>();
  readonly #leaving = new AbortController();
  readonly #access: RoomAccess;

  constructor(link: Link, access: RoomAccess) {
    this.#link = link;
    this.#access = access;
  }

  abstract get game(): Continuity;

  get id(): string {
    return this.#link.room.roomId;
  }

  get ticket(): string {
    return this.#link.room.reconnectionToken + (this.game.saved ? SAVED_MARK : "");
  }

  get connection(): Connection {
    return this.#connection;
  }

  get outage(): Outage | null {
    return this.#connection === "reconnecting" ? this.#outage : null;
  }

  get parting(): Refusal | null {
    return this.#parting;
  }

  get pingMs(): number {
    return this.#link.clock.roundTripMs;
  }

  /** Removes the bot with this seat in a match, or with this number in a world. */
  removeBot(seat: number): void {
    this.#link.send("removeBot", { seat } satisfies RoomRequests["removeBot"]);
  }

  pause(now = performance.now()): Pause | null {
    if (!this.game.paused || this.#connection !== "connected") return null;
    const { nextTickAt, away } = this.standstill();
    return pauseOf((nextTickAt - this.#link.clock.arrival(now)) / 1000, away);
  }

  /** Leaving a running match loses the match. */
  async leave(): Promise<void> {
    const wasAway = this.#connection === "reconnecting";
    this.#leaving.abort();
    this.#setConnection("left");
    // The client reconnects once to leave, so that the others do not wait for this player.
    const link = wasAway ? await this.#access.reconnect(this.ticket).catch(() => null) : this.#link;
    await link?.leave();
  }

  /** `afresh` is true after a reconnection, when the earlier state is no longer valid. */
  protected abstract onState(state: unknown, afresh: boolean): void;
  protected abstract standstill(): Standstill;
  /** Lines that were hidden may be visible now. */
  protected abstract onChatChanged(): void;
  protected abstract onRefused(refusal: Refusal): void;
  protected abstract onConnection(connection: Connection): void;
  protected abstract onOutage(outage: Outage): void;

  /** Returns whether to ask for a seat again if the server does not know the ticket. */
  protected mayJoinAgain(): boolean {
    return false;
  }

  protected get isQuick(): boolean {
    return this.#access.isQuick;
  }

  /** Returns null unless the player waits for rivals, and so could as well wait in another room. */
  protected waitingAs(): Pick<EntryOptions, "name"> | null {
    return null;
  }

  protected isBlocked(speaker: PlayerName): boolean {
    const { blocks } = this.#access;
    const check = blocks.check(speaker);
    if (check && !this.#awaitedChecks.has(check)) void check.then(() => this.onChatChanged());
    if (check) this.#awaitedChecks.add(check);
    return blocks.hides(speaker);
  }

  protected get sessionId(): string {
    return this.#link.room.sessionId;
  }

  protected send<Type extends keyof Requests & string>(type: Type, payload: Requests[Type]): void {
    this.#link.send(type, payload);
  }

  /** Converts `now` to ticks. Tick 1 is at `startsAt` on the server's clock. */
  protected timeOn(startsAt: number, tickMs: number, now: number): TickTime {
    const { clock } = this.#link;
    return {
      own: 1 + (clock.arrival(now) - startsAt) / tickMs,
      rivals: 1 + (clock.news(now) - startsAt) / tickMs,
    };
  }

  /** A subclass must call this method at the end of its constructor. */
  protected listen(): void {
    const link = this.#link;
    link.listen({
      onState: (state) => {
        if (link === this.#link) this.onState(state, false);
      },
      onMove: (id) => void this.#move(id),
      onRefused: (data) => {
        const refusal = new Refusal(data);
        if (refusal.request === PARTING) this.#parting = refusal;
        else this.onRefused(refusal);
      },
      onEnd: (end) => {
        if (this.#connection !== "connected" || link !== this.#link) return;
        if (end === "dropped") void this.#comeBack("silent");
        else if (end === "restarting") void this.#comeBack(end);
        else this.#setConnection(end);
      },
    });
  }

  async #comeBack(cause: Outage): Promise<void> {
    this.#outage = cause;
    this.#setConnection("reconnecting");
    const isWanted = (): boolean => this.#connection === "reconnecting";
    if (isWanted()) this.onOutage(cause);
    let isServersFault = cause === "restarting";
    const lostAt = performance.now();
    const link = await keepTrying(() => this.#reconnect(), {
      isSaved: this.game.saved,
      signal: this.#leaving.signal,
      onOutage: (outage) => {
        isServersFault ||= outage === "restoring";
        // A server that is stopping also answers that the game is being restored, so its first word holds.
        if (cause === "silent" && outage !== this.#outage) this.onOutage((this.#outage = outage));
      },
    }).catch(() => null);
    // After a long silence, the game may have ended only because this player was away.
    const isBlameless = isServersFault || performance.now() - lostAt < AWAY_LIMIT_SECONDS * 1000;
    const isGone = !link && isBlameless && isWanted() && (await this.#access.isGone(this.id));
    if (!isWanted()) await link?.leave();
    else if (link) this.#adopt(link);
    else this.#setConnection(isGone ? "gone" : "lost");
  }

  /** A restored game does not know a player who joined after its last checkpoint. */
  #reconnect(): Promise<Link> {
    return this.#access.reconnect(this.ticket).catch((refusal: unknown) => {
      const isUnknown = refusal instanceof Refusal && refusal.why === "seatNoLongerKept";
      if (!isUnknown || !this.game.saved || !this.mayJoinAgain()) throw refusal;
      return this.#access.moveTo(this.id, this.waitingAs()?.name).catch((error: unknown) => {
        throw mayJoinLater(error, true) ? error : refusal;
      });
    });
  }

  /** The old seat is given up only when the new one is certain. */
  async #move(id: string): Promise<void> {
    const old = this.#link;
    const link = await this.#access.moveTo(id, this.waitingAs()?.name).catch(() => null);
    if (!link) return;
    const isWanted = this.#link === old && this.#connection === "connected" && this.waitingAs() !== null;
    if (isWanted) this.#adopt(link);
    await (isWanted ? old : link).leave();
  }

  #adopt(link: Link): void {
    this.#link = link;
    this.#connection = "connected";
    this.onState(link.room.state, true);
    this.onConnection(this.connection);
    this.listen();
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.onConnection(connection);
  }
}

/** A ClientMode is what the client layer needs to know about one mode of the game. */
export interface ClientMode<
  Session extends CommonSession,
  Options extends EntryOptions,
  Listing extends RoomListing,
> {
  open(link: Link, access: RoomAccess): Session;
  /** This field is never set. It only carries the types. */
  readonly types?: { readonly options: Options; readonly listing: Listing };
}
