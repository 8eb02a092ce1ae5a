import type { View } from "../view.ts";

export interface WinCurve {
  /** A lead of one apple has the weight `sharpness / (applesToCome + settling) ** fading`. */
  readonly sharpness: number;
  readonly settling: number;
  readonly fading: number;
  /** These are the chances, for each apple to come, that a crash cancels a lead of ours or a lead of a rival. */
  readonly setback: number;
  readonly comeback: number;
}

/** A duel has two curves, because heads that are an odd number of moves apart cannot meet until a respawn. */
export type WinModel = Readonly<Record<"evenDuel" | "oddDuel" | "crowd", WinCurve>>;

export function applesToCome({ ticksLeft, width, height, snakes }: View): number {
  return (3 * ticksLeft * snakes.length ** 0.3) / (width + height);
}

export function curveFor({ snakes }: View): keyof WinModel {
  if (snakes.length > 2) return "crowd";
  const moves = snakes.reduce(
    (sum, { body: [head], pausedFor }) => sum + (head ? head.x + head.y : 0) + pausedFor,
    0,
  );
  return moves % 2 === 0 ? "evenDuel" : "oddDuel";
}

/** Returns the chance that the snake at `index` wins. */
export function winChance(curve: WinCurve, index: number, scores: readonly number[], toCome: number): number {
  const weight = curve.sharpness / (toCome + curve.settling) ** curve.fading;
  const own = scores[index] ?? 0;
  const race = 1 / scores.reduce((sum, score) => sum + Math.exp(weight * (score - own)), 0);
  const fair = 1 / scores.length;
  const levelled = (rate: number): number => 1 - Math.exp(-rate * toCome);
  return race * (1 - levelled(curve.setback) * (1 - fair)) + (1 - race) * levelled(curve.comeback) * fair;
}
