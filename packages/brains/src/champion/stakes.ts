import type { View } from "../view.ts";
import type { Board, Runner } from "./board.ts";
import { WEIGHTS } from "./weights.ts";

/** How many apples a snake that wins its races can still expect. */
function applesToCome({ ticksLeft, width, height }: View): number {
  return ticksLeft / (0.45 * (width + height));
}

/** What a crash would cost, in apples. */
export function crashCost(view: View, { me, rivals }: Board): number {
  const { score } = me.view;
  const best = Math.max(0, ...rivals.map((rival) => rival.view.score));
  const toCome = applesToCome(view);
  // A lead matters most when there is no time to earn it again; a score that can no longer win matters little.
  const irreplaceable = score >= best ? Math.min(1, score / (toCome + 1)) : 0;
  const hopeless = best - score > toCome + 1;
  return (
    WEIGHTS.crashCost + score * WEIGHTS.pointCost * (hopeless ? 0.2 : 1 + WEIGHTS.lateLead * irreplaceable)
  );
}

/** The leader, if we can no longer catch it by eating but could still win after a head-on. */
export function quarryOf(view: View, { me, rivals }: Board): Runner | null {
  const [leader, second] = rivals.toSorted((a, b) => b.view.score - a.view.score);
  if (!leader) return null;
  const gain = applesToCome(view) / 2;
  const outOfReach = leader.view.score - me.view.score > gain + 2;
  return outOfReach && (second?.view.score ?? 0) <= gain ? leader : null;
}
