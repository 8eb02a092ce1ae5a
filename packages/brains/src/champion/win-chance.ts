import type { View } from "../view.ts";

export interface WinCurve {
  /** How much an apple of lead counts: `sharpness / (applesToCome + settling) ** fading`. */
  readonly sharpness: number;
  readonly settling: number;
  readonly fading: number;
  /** For each apple to come, the chance that crashes level the scores of a race that we would win, or lose. */
  readonly setback: number;
  readonly comeback: number;
}

/** A duel has two curves. Heads that are an odd number of moves apart stay so, and cannot meet until a respawn. */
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

/** The chance that one of the snakes wins. */
export function winChance(curve: WinCurve, index: number, scores: readonly number[], toCome: number): number {
  const weight = curve.sharpness / (toCome + curve.settling) ** curve.fading;
  const own = scores[index] ?? 0;
  const race = 1 / scores.reduce((sum, score) => sum + Math.exp(weight * (score - own)), 0);
  const fair = 1 / scores.length;
  const levelled = (rate: number): number => 1 - Math.exp(-rate * toCome);
  return race * (1 - levelled(curve.setback) * (1 - fair)) + (1 - race) * levelled(curve.comeback) * fair;
}
