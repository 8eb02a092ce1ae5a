import { type Match, snakeIn, tickMs } from "@zmeika/rules";
import type { Trip } from "./path-meter.ts";
import { rounded } from "./scoring.ts";

/** A Measure says how well a snake played one game. `moves` and `shortest` add up its trips to apples. */
export type Measure = Readonly<Record<"seconds" | "apples" | "crashes" | "moves" | "shortest", number>>;

/** Skill is what an entrant's games show apart from points. Each figure is null if there is nothing to measure. */
export interface Skill {
  readonly applesPerMinute: number | null;
  /** The moves to the apples that the entrant took are divided by the fewest possible moves, so 1 is the best. */
  readonly pathRatio: number | null;
  readonly crashes: number | null;
}

/** `match` is the last state of the game. */
export function measureOf(match: Match, seat: number, trips: readonly Trip[]): Measure {
  const { apples = 0, crashes = 0 } = snakeIn(match, seat) ?? {};
  return {
    seconds: rounded((match.tick * tickMs(match.settings)) / 1000),
    apples,
    crashes,
    moves: sumOf(trips, "moves"),
    shortest: sumOf(trips, "shortest"),
  };
}

export function skillOf(measures: readonly Measure[]): Skill {
  const ratio = (over: number, under: number): number | null => (under > 0 ? rounded(over / under) : null);
  const seconds = sumOf(measures, "seconds");
  return {
    applesPerMinute: ratio(60 * sumOf(measures, "apples"), seconds),
    pathRatio: ratio(sumOf(measures, "moves"), sumOf(measures, "shortest")),
    crashes: seconds > 0 ? sumOf(measures, "crashes") : null,
  };
}

function sumOf<Key extends string>(rows: readonly Readonly<Record<Key, number>>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
