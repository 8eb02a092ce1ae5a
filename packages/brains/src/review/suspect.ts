import { type Direction, facing, type Match, type ReplayIndex, willMove } from "@zmeika/rules";
import { chancesIn } from "./chances.ts";
import type { Mistake } from "./review.ts";
import type { Form, Standing } from "./standing.ts";

/** Each look-up in the replay plays it from a saved state, so positions are fetched this many at a time. */
const STRETCH = 16;

/** A mistake costs at least this much, so that a player learns something from a match that was already decided. */
export const LEAST_COST = 0.0001;

export type Finding = Omit<Mistake, "seat" | "retryFrom">;

/** A loss that may have been a player's fault. Suspects are cheap to list, and only the costliest are examined. */
export interface Suspect {
  readonly seat: number;
  /** No finding costs more than this. */
  readonly atMost: number;
  examine(index: ReplayIndex): Finding | null;
}

/** Yields the moves that a player made in the positions from tick `last` back to tick `first`. */
export function* movesBack(
  index: ReplayIndex,
  seat: number,
  last: number,
  first: number,
): Generator<{ match: Match; played: Direction }> {
  for (let end = last; end >= Math.max(0, first); end -= STRETCH) {
    let latest = index.at(Math.max(first, end - STRETCH + 1));
    const stretch = [latest];
    while (latest.tick < end) stretch.unshift((latest = index.after(latest)));
    for (const match of stretch) {
      const snake = match.snakes[seat];
      if (snake && willMove(snake)) yield { match, played: facing(snake, match.tick) };
    }
  }
}

/** Returns a player's chance if the forms were different. */
export function chanceIf(standing: Standing, seat: number, change: (form: Form) => Partial<Form>): number {
  const forms = standing.forms.map((form) => ({ ...form, ...change(form) }));
  return chancesIn({ ...standing, forms })[forms.findIndex((form) => form.seat === seat)] ?? 0;
}
