import type { Timing, WorldOrder } from "@zmeika/brains";
import {
  type Answer,
  type AnyView,
  type Driver,
  type GameTerms,
  liveLimitMs,
  TOO_LATE,
} from "../drivers/driver.ts";
import { within } from "../drivers/within.ts";

/** This share of a tick is reserved for thinking. */
const THINKING_SHARE = 0.4;

/** A LiveGame is the part of a live game that a pilot needs. */
export interface LiveGame<GameView extends AnyView> {
  readonly tickMs: number;
  /** Returns the last tick that the server has sent, or null while nothing moves. */
  confirmedTick(): number | null;
  /** Returns the tick on which an order that is sent at `now` will be carried out. */
  landingTick(now?: number): number;
  /** Returns the time left in the countdown, during which the pilot may wait for the first answer. */
  msToStart?(): number;
  /** Predicts the view just before `tick`. It returns null if there will be no snake to steer. */
  viewBefore(tick: number, timing: Timing): GameView | null;
  send(order: WorldOrder, tick: number): void;
  /** Receives every answer. An answer that came too late to send arrives as a fault. */
  note(view: GameView, answer: Answer, isForecast: boolean): void;
}

/** A Pilot asks a brain once for each tick of one game, in time for that tick. */
export class Pilot<GameView extends AnyView> {
  readonly #game: LiveGame<GameView>;
  readonly #driver: Driver;
  readonly #print: GameTerms["print"];
  #lastView: GameView | undefined;
  #planned = 0;
  #interruptions = 0;
  #wasLate = false;
  #thinking: Promise<void> | undefined;
  #isStopped = false;

  constructor(game: LiveGame<GameView>, driver: Driver, print: GameTerms["print"]) {
    this.#game = game;
    this.#driver = driver;
    this.#print = print;
  }

  /** Call this method whenever the game changes. */
  wake(): void {
    const tick = this.#thinking ? null : this.#nextToPlan();
    if (tick !== null) this.#thinking = this.#catchUp(tick);
  }

  /** Call this when the connection is lost. The game may come back at an earlier tick, so all plans are dropped. */
  interrupt(): void {
    this.#interruptions++;
    this.#planned = 0;
  }

  /** Tells the brain that its game is over. Without `finalView`, the brain gets its last view again. */
  async stop(finalView?: GameView): Promise<void> {
    this.#isStopped = true;
    await this.#thinking;
    if (this.#lastView) await this.#driver.end(finalView ?? this.#lastView);
  }

  async #catchUp(first: number): Promise<void> {
    for (let tick: number | null = first; tick !== null; tick = this.#nextToPlan()) await this.#plan(tick);
    this.#thinking = undefined;
  }

  #nextToPlan(): number | null {
    const game = this.#game;
    const confirmed = game.confirmedTick();
    if (confirmed === null) this.#planned = 0;
    if (this.#isStopped || confirmed === null) return null;
    const now = performance.now();
    const tick = Math.max(this.#planned + 1, game.landingTick(now));
    // The pilot waits for a newer state if there will still be time to think when that state arrives.
    const canWait = tick >= game.landingTick(now + game.tickMs * (1 + THINKING_SHARE));
    return canWait && tick > confirmed + 1 ? null : tick;
  }

  async #plan(tick: number): Promise<void> {
    const game = this.#game;
    const driver = this.#driver;
    const interruptions = this.#interruptions;
    this.#planned = tick;
    if (!this.#lastView) {
      this.#lastView = this.#viewBefore(tick) ?? undefined;
      if (this.#lastView) await driver.start(this.#lastView, { isLive: true, print: this.#print });
    } else await within(this.#msLeftFor(tick), driver.recover());
    if (interruptions !== this.#interruptions) return;
    const view = this.#lastView && this.#viewBefore(tick);
    if (!view) return;
    this.#lastView = view;
    const isForecast = view.tick !== game.confirmedTick();
    const given = await driver.move(view, this.#msLeftFor(tick));
    if (this.#isStopped || interruptions !== this.#interruptions) return;
    // A late turn would be made a cell further on, where it may be fatal.
    const answer = "fault" in given || game.landingTick() <= tick ? given : TOO_LATE;
    this.#wasLate = "fault" in answer && answer.isLate === true;
    if (!("fault" in answer)) game.send(answer, tick);
    game.note(view, answer, isForecast);
  }

  #viewBefore(tick: number): GameView | null {
    const timeLimitMs = Math.max(
      1,
      Math.min(liveLimitMs(this.#game.tickMs), Math.floor(this.#msLeftFor(tick))),
    );
    return this.#game.viewBefore(tick, { timeLimitMs, wasLate: this.#wasLate });
  }

  /** Returns how long an order can wait and still be carried out on `tick`: up to two ticks, or the whole countdown. */
  #msLeftFor(tick: number): number {
    const game = this.#game;
    const now = performance.now();
    let left = 0;
    for (let stride = game.tickMs; stride > 0.5; stride /= 2)
      if (game.landingTick(now + left + stride) <= tick) left += stride;
    return Math.max(left, game.msToStart?.() ?? 0);
  }
}
