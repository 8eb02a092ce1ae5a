import { scramble } from "../scramble.ts";
import type { Board, Runner } from "./board.ts";
import { boldness, type Tempers } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";
import { applesToCome, winChance } from "./win-chance.ts";

/** What a snake means to us. Worth is in our own apples. */
export interface Stake {
  /** Of an apple that it eats. */
  readonly apple: number;
  /** Of its crash, and of a head-on between us. */
  readonly crash: number;
  readonly headOn: number;
  /** The chance that it enters a cell which we can, on its way to the apple and otherwise. */
  readonly hunger: number;
  readonly spite: number;
  /** How much of an apple is ours if we would reach it together. */
  readonly tie: number;
}

/** By the snakes' indexes: how each event would change our chance of winning, and our score. */
export function stakesOf(
  { view, runners, apple }: Board,
  me: Runner,
  grounds: readonly number[],
  tempers: Tempers,
  seed: number,
): Stake[] {
  const toCome = applesToCome(view);
  const chanceOf = ({ index }: Runner, eater: Runner | null, ...crashed: Runner[]): number => {
    const scores = runners.map((runner) =>
      crashed.includes(runner) ? 0 : runner.view.score + Number(runner === eater),
    );
    return winChance(index, scores, grounds, toCome);
  };
  const worthOf = (eater: Runner | null, ...crashed: Runner[]): number =>
    WEIGHTS.victory * chanceOf(me, eater, ...crashed) +
    (crashed.includes(me) ? -WEIGHTS.crashCost - WEIGHTS.pointCost * me.view.score : Number(eater === me));
  const now = worthOf(null);
  const unit = worthOf(me) - now;
  const gain = (eater: Runner | null, ...crashed: Runner[]): number =>
    (worthOf(eater, ...crashed) - now) / unit - (crashed.includes(me) ? WEIGHTS.leastCost : 0);
  // Copies of the champion would otherwise all dare a tied race on the same tick.
  const nerve = 0.5 + scramble(seed + apple * 64 + (view.tick >> 3)) / 0x10000;

  return runners.map((runner) => {
    // However meek it has been, it may see what it stands to gain.
    const tempted = WEIGHTS.temptation * (chanceOf(runner, null, me, runner) - chanceOf(runner, null));
    const hunger = Math.min(1, Math.max(tempted, boldness(tempers, runner.view, me.view, "hunger") * nerve));
    const spite = Math.max(tempted, boldness(tempers, runner.view, me.view, "spite"));
    const [eaten, headOn] = [gain(runner), gain(null, me, runner)];
    const tie = Math.max(
      0,
      Math.min(1, 1 + (hunger * (headOn - 1)) / (1 + WEIGHTS.haste / 2 - Math.min(0, eaten))),
    );
    return { apple: eaten, crash: gain(null, runner), headOn, hunger, spite, tie: WEIGHTS.tie * tie };
  });
}
