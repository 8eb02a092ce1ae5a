import { type Timing, type View, viewOf, type WorldOrder } from "@zmeika/brains";
import type { MatchSession } from "@zmeika/client";
import { snakeIn, tickMs } from "@zmeika/rules";
import { type Answer, liveLimitMs } from "../drivers/driver.ts";
import { msOfPause, takesOrders } from "./keep-playing.ts";
import type { LiveGame } from "./pilot.ts";
import { Journal } from "../records/journal.ts";

/** A LiveMatch keeps the notes of one live match, and counts the moves that were sent in time. */
export class LiveMatch implements LiveGame<View> {
  readonly tickMs: number;
  readonly journal: Journal;
  readonly #session: MatchSession;
  readonly #report: (fault: string, tick: number) => void;
  /** This is true at the index of each tick for which a move was sent. */
  readonly #sent: boolean[] = [];

  constructor(
    session: MatchSession,
    report: (fault: string, tick: number) => void,
    clean?: (text: string) => string,
  ) {
    this.#session = session;
    this.#report = report;
    this.tickMs = tickMs(session.game.match.settings);
    this.journal = new Journal({ timeLimitMs: liveLimitMs(this.tickMs) }, clean);
  }

  confirmedTick(): number | null {
    return takesOrders(this.#session) ? this.#session.game.match.tick : null;
  }

  landingTick(now?: number): number {
    return this.#session.landingTick(now);
  }

  msToStart(): number {
    return 1000 * this.#session.secondsToStart() + msOfPause(this.#session);
  }

  viewBefore(tick: number, timing: Timing): View | null {
    const { seat } = this.#session;
    // A restored match plays its last ticks again.
    this.#sent.splice(tick);
    const match = this.#session.forecast(tick - 1);
    return seat === null || match.outcome || !snakeIn(match, seat)?.body.length
      ? null
      : viewOf(match, seat, timing);
  }

  send({ direction }: WorldOrder, tick: number): void {
    if (!direction || this.#session.connection !== "connected") return;
    this.#session.turn(direction, tick);
    this.#sent[tick] = true;
  }

  note(view: View, answer: Answer, isForecast: boolean): void {
    if ("fault" in answer) this.#report(answer.fault, view.tick);
    this.journal.record(view, answer, isForecast);
  }

  movesInTime(lastTick: number): number {
    return this.#sent.slice(0, lastTick + 1).filter(Boolean).length;
  }
}
