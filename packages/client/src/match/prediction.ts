import {
  type Cell,
  changeSnake,
  facing,
  type Match,
  queueTurn,
  sameCell,
  type Snake,
  snakeIn,
  step,
  ticksIn,
  type Turn,
} from "@zmeika/rules";
import type { HunterFrame, SnakeFrame, TickTime } from "../prediction/frame.ts";
import { glide } from "../prediction/glide.ts";
import { hunterPoses } from "./hunter-poses.ts";

/** How far into a tick a gliding head touches what is on its cell. */
export const CONTACT = 0.5;
/** How long snakes carry on when a patch is late, before they wait for it. */
const COAST_SECONDS = 0.15;
/** A seat that is nobody's own. */
const RIVAL = -1;

export interface Knowledge {
  readonly latest: Match;
  /** The tick before `latest`, if it was seen. */
  readonly previous: Match | null;
  readonly ownSeat: number | null;
  /** Own turns that the server has neither made nor dropped yet, oldest first. */
  readonly unsettled: readonly Turn[];
}

/** What one state of knowledge says about the present and the near future. It never changes. */
export class Prediction {
  readonly known: Knowledge;
  readonly #solo = new Map<number, Match[]>();
  #next: Match | undefined;

  constructor(known: Knowledge) {
    this.known = known;
  }

  /** A seat's time, kept between the latest confirmed tick and as far past it as can be trusted. */
  timeOf(seat: number | null, time: TickTime): number {
    const { latest, ownSeat } = this.known;
    const coast = Math.max(1, ticksIn(latest.settings, COAST_SECONDS));
    const stall = Math.max(0, time.rivals - (latest.tick + 1 + coast));
    const wanted = Math.max(latest.tick, (seat === ownSeat ? time.own : time.rivals) - stall);
    return latest.outcome ? Math.min(wanted, latest.tick + 0.999) : wanted;
  }

  /** The whole match after `tick`, if rivals make no turn beyond those that are public. */
  matchAt(tick: number): Match {
    let match = this.#begin(this.known.latest);
    while (match.tick < tick && !match.outcome) match = this.#advance(match);
    return match;
  }

  /** One snake after `tick`, alone on the field: a guess about a rival must not make it crash. */
  soloAt(seat: number, tick: number): Match {
    const { latest } = this.known;
    let last = this.#solo.get(seat)?.at(-1);
    if (!last) {
      last = this.#begin({
        ...latest,
        hunters: [],
        snakes: latest.snakes.filter((snake) => snake.seat === seat),
      });
      this.#solo.set(seat, [last]);
    }
    const chain = this.#solo.get(seat) ?? [];
    while (last.tick < tick && !last.outcome) chain.push((last = this.#advance(last)));
    return chain[tick - latest.tick] ?? last;
  }

  /** How to draw a snake, or null while it is off the board. */
  pose(seat: number, time: TickTime): SnakeFrame | null {
    const { latest, previous, ownSeat } = this.known;
    const at = this.timeOf(seat, time);
    const current = this.soloAt(seat, Math.floor(at));
    const snake = snakeIn(current, seat);
    if (!snake || snake.left) return null;
    const own = seat === ownSeat;
    const snakeBefore = (tick: number): Snake | undefined => {
      const match = tick > latest.tick ? this.soloAt(seat, tick - 1) : previous;
      return match ? snakeIn(match, seat) : undefined;
    };

    // The head runs up to what it hits, and waits there until the server has confirmed the crash.
    const crash = snake.lastCrash;
    if (crash && (crash.tick > latest.tick || at < crash.tick + CONTACT)) {
      const doomed = snakeBefore(crash.tick);
      if (doomed?.body.length) {
        const path = runInto(doomed.body, crash.cell, Math.min(at - crash.tick, CONTACT));
        return {
          seat,
          own,
          coils: false,
          path,
          facing: facing(doomed, crash.tick - 1),
          state: "moving",
          life: doomed.crashes,
        };
      }
    }

    if (snake.body.length === 0) return null;
    const before = snakeBefore(current.tick);
    const moved = before?.crashes === snake.crashes && sameCell(before.body[0], snake.body[1]);
    return {
      seat,
      own,
      coils: false,
      path: moved ? glide(before.body, snake.body, Math.min(1, at - current.tick)) : snake.body,
      facing: facing(snake, current.tick),
      state: snake.away ? "away" : snake.standing ? "paused" : "moving",
      life: snake.crashes,
    };
  }

  hunters(time: TickTime): HunterFrame[] {
    const { latest, previous } = this.known;
    if (latest.hunters.length === 0) return [];
    const at = this.timeOf(RIVAL, time);
    // While a patch is late they go on by the rules, unless that would show a catch.
    const next = at >= latest.tick + 1 ? (this.#next ??= this.matchAt(latest.tick + 1)) : null;
    const isQuiet = next?.snakes.every(({ lastCrash }) => lastCrash?.tick !== next.tick);
    if (next && isQuiet) return hunterPoses(latest, next, Math.min(1, at - next.tick), CONTACT);
    return hunterPoses(previous, latest, Math.min(1, at - latest.tick), CONTACT);
  }

  /** The unsettled turns replace the own snake's public one, which is among them. */
  #begin(match: Match): Match {
    const { ownSeat, unsettled } = this.known;
    if (ownSeat === null) return match;
    const cleared = changeSnake(match, ownSeat, (snake) => ({ ...snake, turns: [] }));
    return this.#queue(
      cleared,
      unsettled.filter(({ tick }) => tick <= match.tick + 1),
    );
  }

  #advance(match: Match): Match {
    const next = step(match).match;
    return this.#queue(
      next,
      this.known.unsettled.filter(({ tick }) => tick === next.tick + 1),
    );
  }

  #queue(match: Match, turns: readonly Turn[]): Match {
    const { ownSeat } = this.known;
    return ownSeat === null ? match : turns.reduce((queued, turn) => queueTurn(queued, ownSeat, turn), match);
  }
}

function runInto(body: readonly Cell[], cell: Cell, progress: number): SnakeFrame["path"] {
  const stoodStill = sameCell(body[0], cell);
  return stoodStill ? body : glide(body, [cell, ...body.slice(0, -1)], progress);
}
