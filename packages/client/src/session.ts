import { type Game, plainText, readState, Refusal, type Result } from "@zmeika/protocol";
import {
  AWAY_LIMIT_SECONDS,
  type Direction,
  lastTick,
  type Match,
  type MatchEvent,
  snakeIn,
  tickMs,
} from "@zmeika/rules";
import { createNanoEvents } from "nanoevents";
import type { Frame } from "./frame.ts";
import type { Link, LinkEnd } from "./link.ts";
import type { MatchTime } from "./outlook.ts";
import { type OwnSeat, Timeline } from "./timeline.ts";

/** After any but the first two, the session is over. */
export type Connection = "connected" | "reconnecting" | "lost" | Exclude<LinkEnd, "dropped">;

export interface SessionEvents {
  /** The server changed something: a tick, a turn, a seat. */
  change: (game: Game) => void;
  /** A confirmed bite or crash. */
  event: (event: MatchEvent) => void;
  /** Once for each match that ends while this session is in the room. */
  result: (result: Result) => void;
  connection: (connection: Connection) => void;
  refused: (refusal: Refusal) => void;
}

const RETRY_MS = 400;

/** A place in one match room, as a player or a spectator, which outlives any one socket. */
export class Session {
  #link: Link;
  #game: Game;
  #timeline: Timeline;
  #connection: Connection = "connected";
  #wantsSeat = false;
  readonly #reconnect: (ticket: string) => Promise<Link>;
  readonly #events = createNanoEvents<SessionEvents>();

  constructor(link: Link, reconnect: (ticket: string) => Promise<Link>) {
    this.#link = link;
    this.#reconnect = reconnect;
    this.#game = readState(link.room.state);
    this.#timeline = new Timeline(this.#game.match, this.#ownSeat());
    this.#listen();
  }

  get id(): string {
    return this.#link.room.roomId;
  }

  /** A secret that `GameServer.resume` takes to get this place back, after a page reload for one. */
  get ticket(): string {
    return this.#link.room.reconnectionToken;
  }

  /** The latest confirmed state. */
  get game(): Game {
    return this.#game;
  }

  /** Null for a spectator, and between a match and the acceptance of its rematch. */
  get seat(): number | null {
    return this.#ownSeat()?.seat ?? null;
  }

  /** May fill the empty seats with bots. */
  get isHost(): boolean {
    return this.#game.host === this.#link.room.sessionId;
  }

  get connection(): Connection {
    return this.#connection;
  }

  get pingMs(): number {
    return this.#link.clock.roundTripMs;
  }

  on<Name extends keyof SessionEvents>(name: Name, listener: SessionEvents[Name]): () => void {
    return this.#events.on(name, listener);
  }

  /** Until the own snake sets off; 0 outside the countdown. */
  secondsToStart(now = performance.now()): number {
    if (this.#game.phase !== "countdown") return 0;
    return Math.max(0, this.#game.startsAt - this.#link.clock.arrival(now)) / 1000;
  }

  get secondsLeft(): number {
    const { settings, tick } = this.#game.match;
    return (lastTick(settings) - tick) / settings.speed;
  }

  /** The tick on which a turn made at `now` will be made. */
  landingTick(now = performance.now()): number {
    return this.#timeline.landingTick(this.#time(now));
  }

  /** The match as it is expected to stand after `tick`, with the own turns that are on their way. */
  forecast(tick: number): Match {
    return this.#timeline.forecast(tick);
  }

  /** Returns whether the turn was sent: one that the rules would drop, or made while away, is not. */
  turn(direction: Direction, tick = this.landingTick()): boolean {
    const snake = snakeIn(this.#game.match, this.seat);
    if (!snake || this.#connection !== "connected" || this.#game.phase === "waiting") return false;
    const turn = this.#timeline.turn(direction, tick);
    if (turn) this.#link.send("turn", { ...turn, crashes: snake.crashes });
    return turn !== null;
  }

  /** What to draw at `now`. Call it once for each drawn frame, since it hands out each cue once. */
  frame(now = performance.now()): Frame {
    return this.#timeline.frame(this.#time(now), now);
  }

  /** Takes a seat in this room's next match: a rematch, or a free seat in a waiting game. */
  rematch(): void {
    this.#wantsSeat = true;
    this.#link.send("rematch", undefined);
  }

  fillWithBots(level: string): void {
    this.#link.send("bots", { level });
  }

  say(text: string): void {
    this.#link.send("chat", { text });
  }

  /** In mid-match this loses. */
  async leave(): Promise<void> {
    const wasAway = this.#connection === "reconnecting";
    this.#setConnection("left");
    // One more try, so that the others need not wait for somebody who has gone.
    const link = wasAway ? await this.#reconnect(this.ticket).catch(() => null) : this.#link;
    await link?.leave();
  }

  #time(now: number): MatchTime {
    const { phase, startsAt, match } = this.#game;
    if (phase === "waiting") return { own: 0, rivals: 0 };
    const toTicks = (serverTime: number): number => 1 + (serverTime - startsAt) / tickMs(match.settings);
    const { clock } = this.#link;
    return { own: toTicks(clock.arrival(now)), rivals: toTicks(clock.news(now)) };
  }

  #ownSeat(): OwnSeat | null {
    return this.#game.players.find(({ occupant }) => occupant === this.#link.room.sessionId) ?? null;
  }

  #listen(): void {
    this.#link.listen({
      onState: (state) => this.#update(readState(state)),
      onRefused: ({ reason, message }) => {
        this.#wantsSeat = false;
        this.#events.emit("refused", new Refusal(reason, plainText(message)));
      },
      onEnd: (end) => {
        if (this.#connection !== "connected") return;
        if (end === "dropped") void this.#comeBack();
        else this.#setConnection(end);
      },
    });
  }

  #update(game: Game, afresh = false): void {
    const before = this.#game;
    this.#game = game;
    if (this.seat !== null && game.phase !== "finished") this.#wantsSeat = false;
    if (afresh || game.round !== before.round || game.phase === "waiting") {
      this.#timeline = new Timeline(game.match, this.#ownSeat());
    }
    const events = this.#timeline.confirm(game.match, this.#ownSeat());
    this.#events.emit("change", game);
    for (const event of events) this.#events.emit("event", event);
    if (game.result && game.result.round !== before.result?.round) this.#events.emit("result", game.result);
  }

  async #comeBack(): Promise<void> {
    this.#setConnection("reconnecting");
    // The server may notice the loss a little later than we did, and counts from then.
    const deadline = performance.now() + (AWAY_LIMIT_SECONDS + 2) * 1000;
    const wanted = (): boolean => this.#connection === "reconnecting";
    while (wanted()) {
      // Read before the attempt, so that a phone which wakes past the deadline still tries once.
      const isLastTry = performance.now() > deadline;
      try {
        const link = await this.#reconnect(this.ticket);
        if (wanted()) this.#adopt(link);
        else await link.leave();
        return;
      } catch (error) {
        if (wanted() && ((error instanceof Refusal && error.reason === "gone") || isLastTry))
          this.#setConnection("lost");
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  #adopt(link: Link): void {
    this.#link = link;
    this.#connection = "connected";
    this.#update(readState(link.room.state), true);
    this.#events.emit("connection", this.connection);
    this.#listen();
    if (this.#wantsSeat) this.rematch();
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.#events.emit("connection", connection);
  }
}
