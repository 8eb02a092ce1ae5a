import type { View } from "../view.ts";
import FITTED from "./fitted.json" with { type: "json" };

export interface WinModel {
  /** How much an apple of lead counts: `sharpness / (applesToCome + settling) ** fading`. */
  readonly sharpness: number;
  readonly settling: number;
  readonly fading: number;
  /** In apples, the worth of reaching all of the field first. */
  readonly ground: number;
  /** For each apple to come, the chance that crashes make the scores so far count for nothing. */
  readonly upset: number;
}

export function applesToCome({ ticksLeft, width, height, snakes }: View): number {
  return (3 * ticksLeft * snakes.length ** 0.3) / (width + height);
}

/** The chance that one of the snakes wins. `grounds` are their shares of the field. */
export function winChance(
  index: number,
  scores: readonly number[],
  grounds: readonly number[],
  toCome: number,
  { sharpness, settling, fading, ground, upset }: WinModel = FITTED.win,
): number {
  const weight = sharpness / (toCome + settling) ** fading;
  const standing = (each: number): number => (scores[each] ?? 0) + ground * (grounds[each] ?? 0);
  const odds = scores.reduce(
    (sum, _, each) => sum + Math.exp(weight * (standing(each) - standing(index))),
    0,
  );
  const kept = Math.exp(-upset * toCome);
  return kept / odds + (1 - kept) / scores.length;
}
