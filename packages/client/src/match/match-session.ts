import {
  type Appearance,
  appearanceOf,
  type ChatLine,
  distinctPlayers,
  type EntryOptions,
  isServerBot,
  KEPT_SEAT_SECONDS,
  type MatchListing,
  type MatchOptions,
  type MatchRequests,
  type MatchSnapshot,
  type MatchState,
  type PlayerName,
  readState,
  type Refusal,
  type Result,
  type SeatHolder,
} from "@zmeika/protocol";
import {
  deadlineOf,
  type Direction,
  isClassic,
  type Match,
  type MatchEvent,
  snakeIn,
  tickMs,
} from "@zmeika/rules";
import { createNanoEvents } from "nanoevents";
import { ChatLog } from "../connection/chat-log.ts";
import type { Outage } from "../connection/keep-trying.ts";
import type { Link } from "../connection/link.ts";
import { heldAt, type Standstill } from "../connection/paused-play.ts";
import {
  type ClientMode,
  type CommonSession,
  type Connection,
  type RoomAccess,
  type RoomEvents,
  RoomSession,
} from "../connection/room-session.ts";
import type { Frame, TickTime } from "../prediction/frame.ts";
import { type Highlight, HighlightWatch } from "./highlight.ts";
import { type OwnSeat, Timeline } from "./timeline.ts";

export interface MatchEvents extends RoomEvents<MatchSnapshot> {
  /** The server confirmed a bite or a crash. `before` is the match before that tick. */
  event: (event: MatchEvent, before: Match) => void;
  /** This event comes once for each match that ends while the session is in the room. */
  result: (result: Result) => void;
}

/** A Finale holds what is shown after a match. */
export interface Finale {
  readonly appearance: Appearance;
  /** This is null unless the score or a last crash decided the match, and the session saw the deciding moment. */
  readonly highlight: Highlight | null;
}

/** A MatchSession is a player's or a spectator's stay in one match room. */
export class MatchSession extends RoomSession<MatchRequests> implements CommonSession {
  readonly kind = "match";
  #game: MatchSnapshot;
  #timeline: Timeline;
  #highlights = new HighlightWatch();
  /** This describes the last match that the session saw end. */
  #ending: { matchId: string; highlight: Highlight | null } | null = null;
  #wantsSeat = false;
  #result: Result | null = null;
  /** This is the id of the last match whose result the player dismissed. */
  #putAway = "";
  #roomId = this.id;
  #chat = new ChatLog<ChatLine>();
  readonly #events = createNanoEvents<MatchEvents>();

  constructor(link: Link, access: RoomAccess) {
    super(link, access);
    this.#game = readState(link.room.state as MatchState);
    this.#timeline = new Timeline(this.#game.match, this.#ownSeat());
    this.#followResult();
    this.#followPlay();
    this.#chat.take(this.#game.chat);
    this.listen();
    if (this.isQuick) this.send("mayMove", undefined);
  }

  /** Returns the latest state that the server has confirmed. */
  get game(): MatchSnapshot {
    return this.#game;
  }

  /** The seat is null for a spectator, and after a match until the player accepts a rematch. */
  get seat(): number | null {
    return this.#ownSeat()?.seat ?? null;
  }

  /** Returns the result to show. The result of the player's own match stays until they take a seat or dismiss it. */
  get result(): Result | null {
    return this.#result;
  }

  /** Returns the finale of the match whose `result` is shown. */
  get finale(): Finale | null {
    if (!this.#result) return null;
    const { matchId, place, standings } = this.#result;
    const highlight = this.#ending?.matchId === matchId ? this.#ending.highlight : null;
    return { appearance: appearanceOf(place, standings), highlight };
  }

  get appearance(): Appearance {
    return appearanceOf(this.#game.place, this.#game.players);
  }

  /** Lists the other players of the last match who have asked for a rematch. */
  get wantRematch(): PlayerName[] {
    return this.#othersWaiting.filter((each) => this.#isFormerPlayer(each));
  }

  /** Lists the others who wait for the next match, in a seat or in the queue, and did not play the last one. */
  get wantToPlay(): PlayerName[] {
    return this.#othersWaiting.filter((each) => !this.#isFormerPlayer(each));
  }

  /** The server has closed the idle room while a result was shown. The result can still be read. */
  get isOnlyResultLeft(): boolean {
    return this.connection === "idle" && this.#result !== null;
  }

  /** This is true if the player is waiting for a kept seat to become free. */
  get isQueued(): boolean {
    return this.#game.queue.some((each) => this.isOwn(each));
  }

  /** Lists the rivals from the player's last match who have left the room. */
  get rivalsGone(): SeatHolder[] {
    const { result, players } = this.#game;
    const isBack = (gone: SeatHolder): boolean =>
      players.some(
        ({ occupant, player, name }) => occupant !== "" && player === gone.player && name === gone.name,
      );
    return result && this.#playedIn(result)
      ? result.standings.filter((each) => each.occupant === "" && !isServerBot(each) && !isBack(each))
      : [];
  }

  /** This is true if `rematch` could get the player a seat. */
  get mayTakeSeat(): boolean {
    const { phase, closing, arranged, players, match } = this.#game;
    if (closing || arranged || this.isOnlyResultLeft || this.isSeated || this.isQueued) return false;
    return phase === "finished" || (phase === "waiting" && players.length < match.settings.players);
  }

  /** Counts the seats that anybody may take, or that the host may fill with bots. */
  get openSeats(): number {
    const { phase, players, kept, match } = this.#game;
    return phase === "waiting" ? match.settings.players - players.length - kept.length : 0;
  }

  get mayFillWithBots(): boolean {
    const { openSeats } = this;
    return this.isHost && openSeats > 0 && openSeats + this.#serverBots.length <= this.#game.mostBots;
  }

  /** Lists the seats of the bots that this player may remove now. */
  get removableBots(): number[] {
    return this.isHost && !this.isUnderWay && !this.#game.arranged ? this.#serverBots : [];
  }

  /** Lists the chat that this session has received, oldest first, without the lines of blocked players. */
  get chat(): readonly ChatLine[] {
    return this.#chat.lines.filter((line) => !this.isBlocked(line));
  }

  get people(): PlayerName[] {
    const { players, kept, result } = this.#game;
    const holders = [...(result?.standings ?? []), ...kept, ...players];
    return distinctPlayers([...this.#chat.lines, ...holders.filter((each) => !isServerBot(each))]);
  }

  /** This is true if the player's snake was removed from the running match, because the player was away too long. */
  get isOut(): boolean {
    return this.isUnderWay && (snakeIn(this.#game.match, this.seat)?.left ?? false);
  }

  get isSeated(): boolean {
    return this.seat !== null && this.#game.phase !== "finished" && !this.isOut;
  }

  get isUnderWay(): boolean {
    return this.#game.phase === "countdown" || this.#game.phase === "running";
  }

  /** In classic Snake, leaving keeps the score but loses the rest of the run. */
  get leavingLoses(): boolean {
    const { match, arranged } = this.#game;
    const isWorthKeeping = isClassic(match.settings) && match.snakes.some(({ score }) => score > 0);
    return this.isSeated && (this.hasSetOff || arranged) && (match.settings.players > 1 || isWorthKeeping);
  }

  get hasSetOff(): boolean {
    return this.#game.phase === "running";
  }

  get isHost(): boolean {
    return this.#game.host === this.sessionId;
  }

  on<Name extends keyof MatchEvents>(name: Name, listener: MatchEvents[Name]): () => void {
    return this.#events.on(name, listener);
  }

  isOwn({ occupant }: { readonly occupant: string }): boolean {
    return occupant === this.sessionId;
  }

  /** Dismisses the result, so that the player can watch the room's next match. */
  putResultAway(): void {
    this.#putAway = this.#result?.matchId ?? this.#putAway;
    this.#result = null;
    this.#followResult();
    this.#events.emit("change", this.#game);
  }

  /** Returns the seconds until the player's snake starts to move, or 0 outside the countdown. */
  secondsToStart(now = performance.now()): number {
    if (this.#game.phase !== "countdown") return 0;
    return Math.max(0, 1 - this.#time(now).own) / this.#game.match.settings.speed;
  }

  /** Returns the whole seconds until the kept seats become free, or null while that time does not run. */
  secondsKept(now = performance.now()): number | null {
    const { keptUntil } = this.#game;
    if (keptUntil === 0) return null;
    return Math.min(KEPT_SEAT_SECONDS, Math.max(0, Math.ceil(1 - this.timeOn(keptUntil, 1000, now).own)));
  }

  get secondsLeft(): number {
    const { match } = this.#game;
    return (deadlineOf(match) - match.tick) / match.settings.speed;
  }

  /** Returns the moment, in ticks, at which the player's snake is drawn. A spectator gets the rivals' time. */
  ownTime(now = performance.now()): number {
    const time = this.#time(now);
    return this.#timeline.ownTime(this.seat === null ? { ...time, own: time.rivals } : time);
  }

  /** Returns the tick on which a turn that is sent at `now` takes effect. */
  landingTick(now = performance.now()): number {
    return this.#timeline.landingTick(this.#time(now));
  }

  /** Predicts the match after `tick`, including the player's turns that the server has not confirmed yet. */
  forecast(tick: number): Match {
    return this.#timeline.forecast(tick);
  }

  /** Returns whether the turn was sent. A turn is not sent if the rules would drop it, or if the connection is down. */
  turn(direction: Direction, tick = this.landingTick()): boolean {
    const snake = snakeIn(this.#game.match, this.seat);
    if (!snake || this.connection !== "connected" || this.#game.phase === "waiting") return false;
    const turn = this.#timeline.turn(direction, tick);
    if (turn) this.send("turn", { ...turn, crashes: snake.crashes });
    return turn !== null;
  }

  frame(now = performance.now()): Frame {
    return this.#timeline.frame(this.#time(now), now, this.appearance);
  }

  /** Takes a seat in this room's next match: a rematch, or a free seat in a waiting game. */
  rematch(): void {
    this.#wantsSeat = true;
    this.send("rematch", undefined);
  }

  fillWithBots(level: string): void {
    this.send("bots", { level });
  }

  say(text: string): void {
    this.send("chat", { text });
  }

  #time(now: number): TickTime {
    const { phase, paused, startsAt, match } = this.#game;
    if (phase === "waiting") return { own: 0, rivals: 0 };
    const time = this.timeOn(startsAt, tickMs(match.settings), now);
    return paused ? heldAt(match.tick, time) : time;
  }

  #ownSeat(): OwnSeat | null {
    return this.#game.players.find((player) => this.isOwn(player)) ?? null;
  }

  get #serverBots(): number[] {
    return this.#game.players.filter(isServerBot).map(({ seat }) => seat);
  }

  /** The server's bots accept without asking, and are left out. */
  get #othersWaiting(): (PlayerName & Pick<SeatHolder, "occupant">)[] {
    const { phase, players, queue } = this.#game;
    if (phase !== "waiting") return [];
    return [...players.filter((each) => !isServerBot(each)), ...queue].filter((each) => !this.isOwn(each));
  }

  #isFormerPlayer({ occupant }: Pick<SeatHolder, "occupant">): boolean {
    return this.#game.result?.standings.some((each) => each.occupant === occupant) ?? false;
  }

  #playedIn(result: Result | null): boolean {
    return result?.standings.some((standing) => this.isOwn(standing)) ?? false;
  }

  #followResult(): void {
    const held = this.#result;
    const latest = this.#game.result;
    if (this.isSeated || this.isQueued) this.#result = null;
    else if (this.#playedIn(held) && !this.#playedIn(latest)) return;
    else if (latest?.matchId === this.#putAway) this.#result = null;
    else this.#result = this.#playedIn(latest) || !this.isUnderWay ? latest : null;
  }

  #followPlay(): void {
    const { phase, matchId, match } = this.#game;
    if (phase === "running" || phase === "finished") this.#highlights.take(match);
    // A restored match can take back an ending that was not stored yet.
    if (phase === "running" && this.#ending?.matchId === matchId) this.#ending = null;
    if (!match.outcome || this.#ending?.matchId === matchId) return;
    const highlight = ["time", "crashed"].includes(match.outcome.reason) ? this.#highlights.highlight : null;
    this.#ending = { matchId, highlight };
  }

  protected override waitingAs(): Pick<EntryOptions, "name"> | null {
    const own = this.#game.players.find((player) => this.isOwn(player));
    if (!own || this.#game.phase !== "waiting") return null;
    return own.unnamed ? {} : { name: own.name };
  }

  protected override mayJoinAgain(): boolean {
    return this.isSeated && !this.hasSetOff && (this.#game.arranged || this.isQuick);
  }

  protected standstill(): Standstill {
    const { startsAt, match, players } = this.#game;
    const away = players.filter(({ seat }) =>
      match.snakes.some((snake) => snake.seat === seat && snake.away && !snake.left),
    );
    return { nextTickAt: startsAt + match.tick * tickMs(match.settings), away };
  }

  protected onState(state: unknown, afresh: boolean): void {
    const game = readState(state as MatchState);
    const hasMoved = this.#roomId !== this.id;
    const before = hasMoved ? game : this.#game;
    const hadSeat = this.isSeated || this.isQueued;
    const hasEnded = lastEndedRound(game) > lastEndedRound(before);
    this.#roomId = this.id;
    this.#game = game;
    if (hasMoved) this.#chat = new ChatLog();
    if (afresh && this.isQuick) this.send("mayMove", undefined);
    // A restored game may have forgotten that the player accepted a rematch.
    if (afresh && hadSeat && !hasEnded && this.mayTakeSeat) this.#wantsSeat = true;
    this.#chat.take(game.chat);
    if (this.isSeated || this.isQueued) this.#wantsSeat = false;
    this.#followResult();
    if (afresh || game.round !== before.round || game.phase === "waiting") {
      this.#timeline = new Timeline(game.match, this.#ownSeat());
    }
    if (hasMoved || game.round !== before.round) this.#highlights = new HighlightWatch();
    this.#followPlay();
    const events = this.#timeline.confirm(game.match, this.#ownSeat());
    this.#events.emit("change", game);
    for (const event of events) this.#events.emit("event", event, before.match);
    if (game.result && hasEnded) this.#events.emit("result", game.result);
  }

  protected onChatChanged(): void {
    this.#events.emit("change", this.#game);
  }

  protected onRefused(refusal: Refusal): void {
    if (refusal.request === "rematch") this.#wantsSeat = false;
    this.#events.emit("refused", refusal);
  }

  protected onOutage(outage: Outage): void {
    this.#events.emit("outage", outage);
  }

  protected onConnection(connection: Connection): void {
    this.#events.emit("connection", connection);
    if (connection === "connected" && this.#wantsSeat) this.rematch();
  }
}

/** A running match hides the result before it, and a restored game may show that result again. */
function lastEndedRound({ result, round }: MatchSnapshot): number {
  return result?.round ?? round - 1;
}

export const matchMode: ClientMode<MatchSession, MatchOptions, MatchListing> = {
  open: (link, access) => new MatchSession(link, access),
};
