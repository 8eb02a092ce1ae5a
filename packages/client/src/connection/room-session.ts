import {
  type EntryOptions,
  PARTING,
  type PlayerName,
  Refusal,
  type RoomListing,
  type RoomRequests,
} from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { Frame, TickTime } from "../prediction/frame.ts";
import { keepTrying } from "./keep-trying.ts";
import type { Link, LinkEnd } from "./link.ts";

/** Every state except the first two ends the session. `lost` means that the seat is gone, and `gone` the whole game. */
export type Connection = "connected" | "reconnecting" | "lost" | "gone" | Exclude<LinkEnd, "dropped">;

export interface RoomEvents<Snapshot = unknown> {
  /** The server has changed the state, for example by a tick, an order or a new player. */
  change: (game: Snapshot) => void;
  connection: (connection: Connection) => void;
  refused: (refusal: Refusal) => void;
}

/** RoomAccess is what a session needs from its server. */
export interface RoomAccess {
  /** The player asked for a quick match, so any game with its settings suits them. */
  readonly isQuick: boolean;
  isBlocked(player: string): boolean;
  reconnect(ticket: string): Promise<Link>;
  /** Joins another room with the options of this session's first join. `name` is used if those have none. */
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
  readonly leavingLoses: boolean;
  on(name: "change", listener: () => void): () => void;
  on(name: "connection", listener: RoomEvents["connection"]): () => void;
  on(name: "refused", listener: RoomEvents["refused"]): () => void;
  /** Returns what to draw at `now`. Call it once for each drawn frame, because each cue is returned only once. */
  frame(now?: number): Frame;
  leave(): Promise<void>;
}

/** A RoomSession is one player's stay in a room. It continues through reconnections. */
export abstract class RoomSession<Requests> {
  #link: Link;
  #connection: Connection = "connected";
  #parting: Refusal | null = null;
  readonly #access: RoomAccess;

  constructor(link: Link, access: RoomAccess) {
    this.#link = link;
    this.#access = access;
  }

  get id(): string {
    return this.#link.room.roomId;
  }

  get ticket(): string {
    return this.#link.room.reconnectionToken;
  }

  get connection(): Connection {
    return this.#connection;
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

  /** Leaving a running match loses the match. */
  async leave(): Promise<void> {
    const wasAway = this.#connection === "reconnecting";
    this.#setConnection("left");
    // The client reconnects once to leave, so that the others do not wait for this player.
    const link = wasAway ? await this.#access.reconnect(this.ticket).catch(() => null) : this.#link;
    await link?.leave();
  }

  /** `afresh` is true after a reconnection, when the earlier state is no longer valid. */
  protected abstract onState(state: unknown, afresh: boolean): void;
  protected abstract onRefused(refusal: Refusal): void;
  protected abstract onConnection(connection: Connection): void;

  /** Returns null unless the player waits for rivals, and so could as well wait in another room. */
  protected waitingAs(): Pick<EntryOptions, "name"> | null {
    return null;
  }

  protected isBlocked({ player }: PlayerName): boolean {
    return this.#access.isBlocked(player);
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
        if (end === "dropped") void this.#comeBack();
        else this.#setConnection(end);
      },
    });
  }

  async #comeBack(): Promise<void> {
    this.#setConnection("reconnecting");
    const isWanted = (): boolean => this.#connection === "reconnecting";
    const lostAt = performance.now();
    const link = await keepTrying(() => this.#access.reconnect(this.ticket), isWanted);
    const wasBrief = performance.now() - lostAt < AWAY_LIMIT_SECONDS * 1000;
    const isGone = !link && wasBrief && isWanted() && (await this.#access.isGone(this.id));
    if (!isWanted()) await link?.leave();
    else if (link) this.#adopt(link);
    else this.#setConnection(isGone ? "gone" : "lost");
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
