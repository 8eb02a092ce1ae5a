import {
  distinctPlayers,
  isWorldNotice,
  type PlayerName,
  readWorld,
  type Refusal,
  type WorldListing,
  type WorldMessage,
  type WorldOptions,
  type WorldPlayer,
  type WorldRequests,
  type WorldSnapshot,
  type WorldState,
} from "@zmeika/protocol";
import { type Direction, isSanctuary, STRIKE_TICKS, WORLD_CAPACITY, WORLD_SPEED } from "@zmeika/rules";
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
import type { JoinedWorld } from "./world-prediction.ts";
import { WorldTimeline } from "./world-timeline.ts";

type WorldEvents = RoomEvents<JoinedWorld>;

const TICK_MS = 1000 / WORLD_SPEED;
/**
 * A held direction is sent again this many ticks before it is due, so that a release stops the snake on the next cell.
 */
const RENEWAL_LEAD = 0.25;

/** A WorldSession is a player's stay in a world. */
export class WorldSession extends RoomSession<WorldRequests> implements CommonSession {
  readonly kind = "world";
  readonly isSeated = true;
  readonly isUnderWay = true;
  readonly hasSetOff = true;
  #game: JoinedWorld;
  #timeline: WorldTimeline;
  #renewal: ReturnType<typeof setTimeout> | undefined;
  #struckOn = -Infinity;
  readonly #chat = new ChatLog<WorldMessage>(isWorldNotice);
  readonly #events = createNanoEvents<WorldEvents>();

  /** Throws if the player is no longer in the world. */
  constructor(link: Link, access: RoomAccess) {
    super(link, access);
    const game = readWorld(link.room.state as WorldState, this.sessionId);
    if (!isPresent(game)) throw new Error("This player is no longer in the world");
    this.#game = game;
    this.#chat.take(game.you.messages);
    this.#timeline = new WorldTimeline(game);
    this.listen();
  }

  /** Returns the latest state that the server has confirmed. */
  get game(): JoinedWorld {
    return this.#game;
  }

  /** A player who comes again starts at level 0. */
  get leavingLoses(): boolean {
    return this.#game.you.own.level > 0;
  }

  get isHost(): boolean {
    return this.#game.host === this.sessionId;
  }

  get mayAddBot(): boolean {
    const { players, mostBots } = this.#game;
    return this.isHost && players.length < WORLD_CAPACITY && this.removableBots.length < mostBots;
  }

  /** Lists the numbers of the bots that this player may remove. */
  get removableBots(): number[] {
    return this.isHost
      ? this.#game.players.filter(({ serverBot }) => serverBot).map(({ number }) => number)
      : [];
  }

  /** Lists the messages that this session has received, oldest first, without the chat of blocked players. */
  get chat(): readonly WorldMessage[] {
    return this.#chat.lines.filter((line) => isWorldNotice(line) || !this.isBlocked(line.from));
  }

  get people(): PlayerName[] {
    const speakers = this.#chat.lines.filter((line) => !isWorldNotice(line)).map(({ from }) => from);
    return distinctPlayers([...speakers, ...this.#game.players.filter(({ serverBot }) => !serverBot)]);
  }

  on<Name extends keyof WorldEvents>(name: Name, listener: WorldEvents[Name]): () => void {
    return this.#events.on(name, listener);
  }

  /** Returns the tick on which an order that is sent at `now` takes effect. */
  landingTick(now = performance.now()): number {
    return this.#timeline.landingTick(this.#time(now));
  }

  /** Moves one cell, and returns whether the order was sent. */
  move(direction: Direction, tick = this.landingTick()): boolean {
    const move = this.connection === "connected" ? this.#timeline.move(direction, tick) : null;
    if (move) this.send("move", move);
    return move !== null;
  }

  /** Returns whether the player has already sent a move for `tick`. */
  movesOn(tick: number): boolean {
    return this.#timeline.movesOn(tick);
  }

  /** Moves at once, and then one cell per tick, until the next call. Null stops the snake. */
  hold(direction: Direction | null): void {
    clearTimeout(this.#renewal);
    if (!direction) return;
    const renewAfter = (tick: number): void => {
      const wait = (tick + 1 - RENEWAL_LEAD - this.#time(performance.now()).own) * TICK_MS;
      this.#renewal = setTimeout(
        () => {
          const next = this.landingTick();
          if (!this.movesOn(next)) this.move(direction, next);
          renewAfter(next);
        },
        Math.min(Math.max(wait, TICK_MS / 8), 2 * TICK_MS),
      );
    };
    const tick = this.landingTick();
    this.move(direction, tick);
    renewAfter(tick);
  }

  /** Returns whether the order was sent. The strike is drawn at once, and a kill when the server confirms it. */
  strike(tick = this.landingTick()): boolean {
    const { map, you } = this.#game;
    const isAble =
      this.connection === "connected" &&
      you.own.body.length > 0 &&
      !isSanctuary(map, this.#timeline.ownBefore(tick).eye);
    if (!isAble || tick < this.#struckOn + STRIKE_TICKS) return false;
    this.#struckOn = tick;
    this.send("strike", { tick });
    this.#timeline.cueStrike(you.own);
    return true;
  }

  /** With `to`, only that player gets the message. */
  say(text: string, to?: Pick<WorldPlayer, "player" | "number">): void {
    this.send("chat", to ? { text, player: to.player, to: to.number } : { text });
  }

  addBot(): void {
    this.send("bot", undefined);
  }

  frame(now = performance.now()): Frame {
    return this.#timeline.frame(this.#time(now), now);
  }

  protected standstill(): Standstill {
    const { startsAt, tick, players } = this.#game;
    return { nextTickAt: startsAt + tick * TICK_MS, away: players.filter(({ away }) => away) };
  }

  protected onState(state: unknown, afresh: boolean): void {
    const game = readWorld(state as WorldState, this.sessionId);
    if (!isPresent(game)) return;
    this.#game = game;
    this.#chat.take(game.you.messages);
    if (afresh) {
      this.#timeline = new WorldTimeline(game);
      this.#struckOn = game.you.own.struckOn ?? -Infinity;
    } else this.#timeline.confirm(game);
    this.#events.emit("change", game);
  }

  protected onChatChanged(): void {
    this.#events.emit("change", this.#game);
  }

  protected onRefused(refusal: Refusal): void {
    this.#events.emit("refused", refusal);
  }

  protected onOutage(outage: Outage): void {
    this.#events.emit("outage", outage);
  }

  protected onConnection(connection: Connection): void {
    this.hold(null);
    this.#events.emit("connection", connection);
  }

  #time(now: number): TickTime {
    const { paused, startsAt, tick } = this.#game;
    const time = this.timeOn(startsAt, TICK_MS, now);
    return paused ? heldAt(tick, time) : time;
  }
}

export const worldMode: ClientMode<WorldSession, WorldOptions, WorldListing> = {
  open: (link, access) => new WorldSession(link, access),
};

function isPresent(game: WorldSnapshot): game is JoinedWorld {
  return game.you !== null;
}
