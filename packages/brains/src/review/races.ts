import {
  type Cell,
  type Direction,
  isUntimed,
  type ReplayIndex,
  sameCell,
  ticksIn,
  willMove,
} from "@zmeika/rules";
import { paceIn } from "./chances.ts";
import { FURTHEST, Outlook } from "./outlook.ts";
import type { Position, Standing } from "./standing.ts";
import { chanceIf, type Finding, LEAST_COST, movesBack, type Suspect } from "./suspect.ts";

/** Nobody is blamed for a move that was made before they could notice the new apple. */
const REACTION_SECONDS = 0.25;
/** Bodies can decide a race this many ticks before or after the bare distances do. */
const NEARBY_TICKS = 10;
/** A detour of fewer moves is not worth a mention. */
const LEAST_EXTRA = 4;
/** A snake that covers more of the field than this is right to take the long way. */
const ROOMY = 1 / 4;

/** Holds one player's part in the race for the present apple. */
interface Run {
  /** From this tick on, the player has been free to go for the apple. */
  from: number;
  /** The last tick after which the player was strictly the nearest. */
  ledOn: number | null;
  /** The first tick on which the player could have eaten, counting walls but not bodies. */
  dueOn: number;
}

/** Follows the race for each apple, and lists the races that were thrown away. Alone, it lists the detours. */
export class Races {
  readonly #runs = new Map<number, Run>();

  between(before: Position, after: Position): Suspect[] {
    const { settings, snakes, tick, apple } = before.match;
    const { forms } = before.standing;
    for (const { seat, toApple } of forms) {
      const snake = snakes[seat];
      const run = this.#runs.get(seat) ?? {
        from: tick && tick + ticksIn(settings, REACTION_SECONDS),
        ledOn: null,
        dueOn: 0,
      };
      if (tick <= run.from) run.dueOn = tick + toApple;
      if (tick >= run.from && forms.every((form) => form.seat === seat || form.toApple > toApple))
        run.ledOn = tick;
      // A race that ends in a crash is left to the crash, so that one blunder is listed once.
      if (!snake || !willMove(snake) || after.match.snakes[seat]?.crashes !== snake.crashes)
        this.#runs.delete(seat);
      else this.#runs.set(seat, run);
    }
    if (sameCell(apple, after.match.apple)) return [];
    const runs = [...this.#runs];
    this.#runs.clear();
    const eater = after.match.snakes.find(({ seat, apples }) => apples !== snakes[seat]?.apples);
    if (!eater) return [];
    if (settings.players > 1)
      return runs.flatMap(([seat, run]) => lostRace(after.standing, seat, eater.seat, run));
    const isRoomy = eater.body.length <= ROOMY * settings.width * settings.height;
    // Without a clock, a detour costs nothing.
    return isRoomy && !isUntimed(settings) ? runs.flatMap(([, run]) => detour(after.standing, run)) : [];
  }
}

function lostRace(standing: Standing, seat: number, rival: number, { from, ledOn }: Run): Suspect[] {
  if (seat === rival || ledOn === null) return [];
  // The next apple is put equally far from everybody, because where it appears is luck.
  const chanceIfEater = (eater: number): number =>
    chanceIf(standing, seat, (form) => ({
      score: form.score - Number(form.seat === rival) + Number(form.seat === eater),
      toApple: standing.trip,
    }));
  const cost = Math.max(LEAST_COST, chanceIfEater(seat) - chanceIfEater(rival));
  const last = Math.min(standing.tick - 1, ledOn + NEARBY_TICKS);
  const examine = (index: ReplayIndex): Finding | null => {
    for (const { match, played } of movesBack(index, seat, last, Math.max(from, ledOn - NEARBY_TICKS))) {
      const outlook = new Outlook(match, seat, standing.tick - match.tick);
      const best = quickest(outlook, outlook.rivalsEatOn - 1);
      if (!best) continue;
      if (outlook.movesToApple(played) < outlook.rivalsEatOn) return null;
      const reason = { code: "race", rival, moves: best.path.length } as const;
      return { tick: match.tick, played, ...best, cost, reason };
    }
    return null;
  };
  return [{ seat, atMost: cost, examine }];
}

function detour(standing: Standing, { from, dueOn }: Run): Suspect[] {
  const { tick: ateOn, trip } = standing;
  if (ateOn - dueOn < LEAST_EXTRA) return [];
  const applesAMove = paceIn(standing) / trip;
  const examine = (index: ReplayIndex): Finding | null => {
    const moves = [...movesBack(index, 0, Math.min(ateOn - 1, from + FURTHEST), from)].reverse();
    for (const { match, played } of moves) {
      const outlook = new Outlook(match, 0, ateOn - match.tick);
      const best = quickest(
        outlook,
        Math.min(outlook.movesToApple(played) - 1, ateOn - match.tick - LEAST_EXTRA),
      );
      if (!best) continue;
      const extra = ateOn - match.tick - best.path.length;
      return {
        tick: match.tick,
        played,
        ...best,
        cost: extra * applesAMove,
        reason: { code: "detour", extra },
      };
    }
    return null;
  };
  return [{ seat: 0, atMost: (ateOn - dueOn) * applesAMove, examine }];
}

/** Finds the shortest safe path that eats the apple within `limit` moves. */
function quickest(outlook: Outlook, limit: number): { better: Direction; path: Cell[] } | null {
  const options = outlook.moves.map((better) => ({ better, eatBy: outlook.movesToApple(better) }));
  for (const { better, eatBy } of options.sort((a, b) => a.eatBy - b.eatBy)) {
    const path =
      eatBy <= Math.min(limit, FURTHEST) && outlook.pathFrom(better, { eatBy, caution: eatBy + 1 });
    if (path) return { better, path: path.slice(0, eatBy) };
  }
  return null;
}
