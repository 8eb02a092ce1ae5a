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

/** At this fraction of a tick, a gliding head touches what is on its new cell. */
export const CONTACT = 0.5;
/** When a patch is late, snakes keep moving for this long before they stop and wait. */
const COAST_SECONDS = 0.15;
/** No player has this seat, so it always gets the rivals' time. */
const RIVAL = -1;

export interface Knowledge {
  readonly latest: Match;
  /** This is the state one tick before `latest`, or null if the client missed it. */
  readonly previous: Match | null;
  readonly ownSeat: number | null;
  /** These are the player's turns that the server has not yet made or dropped, oldest first. */
  readonly unsettled: readonly Turn[];
}

/** A Prediction works out the present and the near future of a match from one known state. It is immutable. */
export class Prediction {
  readonly known: Knowledge;
  readonly #solo = new Map<number, Match[]>();
  #next: Match | undefined;

  constructor(known: Knowledge) {
    this.known = known;
  }

  /** Returns the time at which to draw a seat: not before the latest confirmed tick, and not too far after it. */
  timeOf(seat: number | null, time: TickTime): number {
    const { latest, ownSeat } = this.known;
    const coast = Math.max(1, ticksIn(latest.settings, COAST_SECONDS));
    const stall = Math.max(0, time.rivals - (latest.tick + 1 + coast));
    const wanted = Math.max(latest.tick, (seat === ownSeat ? time.own : time.rivals) - stall);
    return latest.outcome ? Math.min(wanted, latest.tick + 0.999) : wanted;
  }

  /** Predicts the whole match after `tick`, assuming that the rivals make only the turns that are already known. */
  matchAt(tick: number): Match {
    let match = this.#begin(this.known.latest);
    while (match.tick < tick && !match.outcome) match = this.#advance(match);
    return match;
  }

  /** Predicts one snake after `tick`, alone on the field, so that a wrong guess about a rival cannot make it crash. */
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

  /** Returns how to draw a snake, or null while the snake is off the board. */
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
    // While a patch is late, the hunters keep moving by the rules, unless that would show a catch.
    const next = at >= latest.tick + 1 ? (this.#next ??= this.matchAt(latest.tick + 1)) : null;
    const isQuiet = next?.snakes.every(({ lastCrash }) => lastCrash?.tick !== next.tick);
    if (next && isQuiet) return hunterPoses(latest, next, Math.min(1, at - next.tick), CONTACT);
    return hunterPoses(previous, latest, Math.min(1, at - latest.tick), CONTACT);
  }

  /** The unconfirmed turns replace the turn in the server's state, because they include that turn. */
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
