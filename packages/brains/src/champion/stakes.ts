import type { Board, Runner } from "./board.ts";
import { TUNING } from "./tuning.ts";
import { applesToCome, curveFor, winChance, type WinModel } from "./win-chance.ts";

/** What a snake's events are worth to us, in our own apples. */
export interface Stake {
  readonly apple: number;
  readonly crash: number;
  /** Of a crash of both it and us. */
  readonly headOn: number;
  /** How much that would raise its own chance of winning. */
  readonly temptation: number;
}

export interface Stakes {
  /** By the snakes' indexes. */
  readonly stakes: readonly Stake[];
  /** What our next apple is worth, where a sure win is worth `victory`. */
  readonly unit: number;
}

/** An event counts by how it changes our chance of winning, and a little for its own sake. */
export function stakesOf(board: Board, me: Runner, model: WinModel, victory: number): Stakes {
  const { runners, view } = board;
  const toCome = applesToCome(view);
  const curve = curveFor(view);
  const chanceOf = ({ index }: Runner, eater: Runner | null, ...crashed: Runner[]): number => {
    const scores = runners.map((runner) =>
      crashed.includes(runner) ? 0 : runner.view.score + Number(runner === eater),
    );
    const chanceBy = (name: keyof WinModel): number => winChance(model[name], index, scores, toCome);
    // A respawn makes a duel odd or even by chance.
    return crashed.length === 0 || curve === "crowd"
      ? chanceBy(curve)
      : (chanceBy("evenDuel") + chanceBy("oddDuel")) / 2;
  };
  const now = chanceOf(me, null);
  const unit = 1 + victory * (chanceOf(me, me) - now);
  const gain = (eater: Runner | null, ...crashed: Runner[]): number =>
    (victory * (chanceOf(me, eater, ...crashed) - now) + Number(eater === me)) / unit;
  // In a duel a head-on hurts both alike, and a high fixed cost would hand every tied race to a rival that insists.
  // In a crowd it is at most half a win, or the deciding race would be given away.
  const inDuel = view.hunters.length > 0 ? TUNING.crashAmongHunters : TUNING.crashInDuel;
  const fixed = runners.length > 2 ? Math.min(TUNING.crashInCrowd * unit, victory / 2) : inDuel;
  const cost = (fixed + TUNING.pointCost * me.view.score) / unit;

  const stakes = runners.map((runner): Stake => {
    if (runner === me)
      return { apple: 1, crash: gain(null, me) - cost - TUNING.ownFault, headOn: 0, temptation: 0 };
    // What befalls a rival far off is not our doing, and would only blur the values of our moves.
    const isInReach = runners.length === 2 || board.movesBetween(runner.head, me.head) <= TUNING.attackReach;
    return {
      apple: gain(runner),
      crash: isInReach ? gain(null, runner) : 0,
      headOn: gain(null, me, runner) - cost,
      temptation: chanceOf(runner, null, me, runner) - chanceOf(runner, null),
    };
  });
  return { stakes, unit };
}
