import { directionBetween, type HunterPlan, type Match, movesBetween, planHunt } from "@zmeika/rules";
import type { HunterFrame } from "../prediction/frame.ts";
import { between } from "../prediction/glide.ts";

const plans = new WeakMap<Match, HunterPlan[]>();

/** Returns the hunters' poses at `progress` between two ticks. A catch is shown at the progress `contact`. */
export function hunterPoses(
  before: Match | null,
  after: Match,
  progress: number,
  contact: number,
): HunterFrame[] {
  const planned = plans.get(after) ?? [];
  plans.set(after, planned);
  return after.hunters.map((hunter, index) => {
    const plan = (planned[index] ??= planHunt(after, hunter));
    const earlier = before?.hunters[index] ?? hunter;
    const justCaught = hunter.restingFor > 0 && hunter.restingFor >= earlier.restingFor && earlier !== hunter;
    const caughtAt = after.snakes.find(
      ({ lastCrash }) => lastCrash?.tick === after.tick && movesBetween(lastCrash.cell, earlier.cell) <= 1,
    )?.lastCrash?.cell;
    const [next] = plan.path;
    const pouncing = justCaught && progress < contact;
    const [from, to] = pouncing
      ? [earlier.cell, caughtAt ?? earlier.cell]
      : [justCaught ? hunter.cell : earlier.cell, hunter.cell];
    return {
      position: between(from, to, progress),
      facing: next ? directionBetween(hunter.cell, next) : null,
      resting: hunter.restingFor > 0 && !pouncing,
      plan,
    };
  });
}
