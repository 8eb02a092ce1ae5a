import { PARTING, type PlayerName, Refusal, type RoomRequests } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { Frame, TickTime } from "../prediction/frame.ts";
import { keepTrying } from "./keep-trying.ts";
import type { Link, LinkEnd } from "./link.ts";

/** After any but the first two, the session is over. `lost` is its seat, and `gone` its whole game, after a short break. */
export type Connection = "connected" | "reconnecting" | "lost" | "gone" | Exclude<LinkEnd, "dropped">;

export interface RoomEvents<Snapshot = unknown> {
  /** The server changed something: a tick, an order, a seat. */
  change: (game: Snapshot) => void;
  connection: (connection: Connection) => void;
  refused: (refusal: Refusal) => void;
}

/** What a session needs of its server. */
export interface RoomAccess {
  isBlocked(player: string): boolean;
  reconnect(ticket: string): Promise<Link>;
  /** False if the server does not answer. */
  isGone(id: string): Promise<boolean>;
}

/** What the sessions of all modes have. */
export interface CommonSession {
  /** Of the room. */
  readonly id: string;
  /** A secret that `GameServer.resume` takes to get this place back, after a page reload for one. */
  readonly ticket: string;
  readonly connection: Connection;
  /** Why the player was `removed`, if the server said: a ban, or a key that no longer counts. */
  readonly parting: Refusal | null;
  /** Whom one could block or report: who sits here or has spoken, once each and oneself too. */
  readonly people: readonly PlayerName[];
  readonly pingMs: number;
  /** May add bots. */
  readonly isHost: boolean;
  /** Holds a seat in a game that is not over. */
  readonly isSeated: boolean;
  /** Snakes are moving, or about to. */
  readonly isUnderWay: boolean;
  readonly hasSetOff: boolean;
  readonly leavingLoses: boolean;
  on(name: "change", listener: () => void): () => void;
  on(name: "connection", listener: RoomEvents["connection"]): () => void;
  on(name: "refused", listener: RoomEvents["refused"]): () => void;
  /** What to draw at `now`. Call it once for each drawn frame, since it hands out each cue once. */
  frame(now?: number): Frame;
  leave(): Promise<void>;
}

/** A place in a room, which outlives any one socket. */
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

  /** By its seat or its number. */
  removeBot(seat: number): void {
    this.#link.send("removeBot", { seat } satisfies RoomRequests["removeBot"]);
  }

  /** In mid-match this loses. */
  async leave(): Promise<void> {
    const wasAway = this.#connection === "reconnecting";
    this.#setConnection("left");
    // One more try, so that the others need not wait for somebody who has gone.
    const link = wasAway ? await this.#access.reconnect(this.ticket).catch(() => null) : this.#link;
    await link?.leave();
  }

  /** `afresh` after a reconnection, when nothing that was known before still holds. */
  protected abstract onState(state: unknown, afresh: boolean): void;
  protected abstract onRefused(refusal: Refusal): void;
  protected abstract onConnection(connection: Connection): void;

  protected isBlocked({ player }: PlayerName): boolean {
    return this.#access.isBlocked(player);
  }

  protected get sessionId(): string {
    return this.#link.room.sessionId;
  }

  protected send<Type extends keyof Requests & string>(type: Type, payload: Requests[Type]): void {
    this.#link.send(type, payload);
  }

  /** The time at `now` in the ticks of a schedule whose first falls at `startsAt` on the server's clock. */
  protected timeOn(startsAt: number, tickMs: number, now: number): TickTime {
    const { clock } = this.#link;
    return {
      own: 1 + (clock.arrival(now) - startsAt) / tickMs,
      rivals: 1 + (clock.news(now) - startsAt) / tickMs,
    };
  }

  /** The last thing for a constructor to do. */
  protected listen(): void {
    this.#link.listen({
      onState: (state) => this.onState(state, false),
      onRefused: (data) => {
        const refusal = new Refusal(data);
        if (refusal.request === PARTING) this.#parting = refusal;
        else this.onRefused(refusal);
      },
      onEnd: (end) => {
        if (this.#connection !== "connected") return;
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
