import type { Appearance } from "@zmeika/protocol";
import { type Match, type MatchEvent, snakeIn, tickMs, ticksIn } from "@zmeika/rules";
import type { Frame } from "../prediction/frame.ts";
import { eventsBetween } from "./events.ts";
import { frontRunners } from "./lead.ts";
import { Timeline } from "./timeline.ts";

const RUN_UP_SECONDS = 1.75;
const AFTERMATH_SECONDS = 1;
const SLOW_MOTION = 0.7;

/** A Highlight is the bite or the crash that decided a match, with the states before and after it. */
export interface Highlight {
  readonly event: MatchEvent;
  /** This is the score that the crash cost. */
  readonly lost: number;
  /** There is one state for each tick. */
  readonly states: readonly Match[];
}

/** A HighlightWatch keeps the last moment when the leaders changed. In a solo game, it keeps the last bite or crash. */
export class HighlightWatch {
  #recent: Match[] = [];
  #best: Highlight | null = null;

  get highlight(): Highlight | null {
    return this.#best;
  }

  take(match: Match): void {
    this.#forgetAfter(match.tick);
    const before = this.#recent.at(-1);
    if (before?.tick === match.tick) return;
    const { settings } = match;
    const runUp = before?.tick === match.tick - 1 ? this.#recent : [];
    this.#recent = [...runUp, match].slice(-2 - ticksIn(settings, RUN_UP_SECONDS));
    const best = this.#best;
    const isAftermath =
      best &&
      best.states.at(-1)?.tick !== match.tick &&
      match.tick <= best.event.tick + Math.max(1, ticksIn(settings, AFTERMATH_SECONDS));
    if (isAftermath) this.#best = { ...best, states: [...best.states, match] };
    if (!before) return;

    const was = frontRunners(before);
    const is = frontRunners(match);
    if (was.join() === is.join() && settings.players > 1) return;
    const events = eventsBetween(before, match);
    const lostBy = ({ seat }: MatchEvent): number => snakeIn(before, seat)?.score ?? 0;
    const fall = events.find(
      (event) => event.type === "crash" && was.includes(event.seat) && lostBy(event) > 0,
    );
    const event = fall ?? events.find(({ type, seat }) => type === "apple" && is.includes(seat));
    if (event) this.#best = { event, lost: fall ? lostBy(fall) : 0, states: this.#recent };
    // The leaders changed in a missed tick or because a player left, so the earlier highlight did not decide the match.
    else if (settings.players > 1) this.#best = null;
  }

  /** A restored match goes back by a few ticks, which then have not happened. */
  #forgetAfter(last: number): void {
    if ((this.#recent.at(-1)?.tick ?? 0) <= last) return;
    const kept = (states: readonly Match[]): Match[] => states.filter(({ tick }) => tick <= last);
    const best = this.#best;
    this.#recent = kept(this.#recent);
    this.#best = best && best.event.tick <= last ? { ...best, states: kept(best.states) } : null;
  }
}

/** Plays a highlight once in slow motion, from `startMs`. The returned function gives null after the end. */
export function playHighlight(
  { states }: Highlight,
  appearance: Appearance,
  startMs: number,
): (nowMs: number) => Frame | null {
  const [first, ...waiting] = states;
  if (!first) return () => null;
  const timeline = new Timeline(first);
  return (nowMs) => {
    const time = first.tick + (Math.max(0, nowMs - startMs) * SLOW_MOTION) / tickMs(first.settings);
    if (time >= first.tick + states.length) return null;
    for (const state of waiting.splice(0, waiting.filter(({ tick }) => tick <= time).length))
      timeline.confirm(state);
    return {
      ...timeline.frame({ own: time, rivals: time }, nowMs, appearance),
      winners: [],
      lastSeconds: null,
    };
  };
}

/** Returns a still of the field just before a highlight's event or, without one, as the match ended. */
export function lastStill(ended: Match, highlight: Highlight | null, appearance: Appearance): Frame {
  const match = highlight?.states.find(({ tick }) => tick === highlight.event.tick - 1) ?? ended;
  const frame = new Timeline(match).frame({ own: match.tick, rivals: match.tick }, 0, appearance);
  return { ...frame, winners: [], lastSeconds: null };
}
