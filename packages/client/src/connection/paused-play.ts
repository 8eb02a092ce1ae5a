import type { Named } from "@zmeika/protocol";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { TickTime } from "../prediction/frame.ts";

/** At this fraction of a tick, the heads have reached their cells and the next tick has not begun. */
const END_OF_TICK = 0.999;
/** The estimate of the server's clock may be this far behind, which must not look like a wait. */
const CLOCK_ERROR_SECONDS = 0.2;

/** After an interruption, a game first waits for its players and then counts down. */
export interface Pause {
  /** The list is empty during the countdown. */
  readonly waitingFor: readonly Named[];
  /** These are the whole seconds that are left of the wait, or else of the countdown. */
  readonly seconds: number;
}

/** Says what a paused game waits for. */
export interface Standstill {
  /** This is a time on the server's clock. */
  readonly nextTickAt: number;
  readonly away: readonly Named[];
}

/** Play goes on in `seconds`, or sooner if the players who are `away` return. */
export function pauseOf(seconds: number, away: readonly Named[]): Pause {
  const wait = seconds - COUNTDOWN_SECONDS;
  return away.length > 0 && wait > CLOCK_ERROR_SECONDS
    ? { waitingFor: away, seconds: Math.ceil(wait) }
    : { waitingFor: [], seconds: Math.max(1, Math.min(COUNTDOWN_SECONDS, Math.ceil(seconds))) };
}

/** Holds the time at the end of `tick`, until the next tick is due. */
export function heldAt(tick: number, { own, rivals }: TickTime): TickTime {
  return { own: Math.max(own, tick + END_OF_TICK), rivals: Math.max(rivals, tick + END_OF_TICK) };
}
