import type { Board, BoardSnake } from "./board.ts";
import { TUNING } from "./tuning.ts";
import { applesToCome, curveFor, winChance, type WinModel } from "./win-chance.ts";

/** Says what one snake's events are worth to us, measured in our own apples. */
export interface Stake {
  readonly apple: number;
  readonly crash: number;
  /** The value to us if both this snake and ours crash. */
  readonly headOn: number;
  /** Says how much such a double crash would raise this snake's chance of winning. */
  readonly temptation: number;
}

export interface Stakes {
  /** The stakes are in the order of the snakes' indexes. */
  readonly stakes: readonly Stake[];
  /** The value of our next apple, on a scale where a certain win is worth `victory`. */
  readonly unit: number;
}

/** An event's value is mostly the change in our chance of winning, plus a small fixed amount. */
export function stakesOf(board: Board, me: BoardSnake, model: WinModel, victory: number): Stakes {
  const { runners, view } = board;
  const toCome = applesToCome(view);
  const curve = curveFor(view);
  const chanceOf = ({ index }: BoardSnake, eater: BoardSnake | null, ...crashed: BoardSnake[]): number => {
    const scores = runners.map((runner) =>
      crashed.includes(runner) ? 0 : runner.view.score + Number(runner === eater),
    );
    const chanceBy = (name: keyof WinModel): number => winChance(model[name], index, scores, toCome);
    // After a respawn, the distance between the heads is equally likely to be odd or even.
    return crashed.length === 0 || curve === "crowd"
      ? chanceBy(curve)
      : (chanceBy("evenDuel") + chanceBy("oddDuel")) / 2;
  };
  const now = chanceOf(me, null);
  const unit = 1 + victory * (chanceOf(me, me) - now);
  const gain = (eater: BoardSnake | null, ...crashed: BoardSnake[]): number =>
    (victory * (chanceOf(me, eater, ...crashed) - now) + Number(eater === me)) / unit;
  // In a duel, a head-on crash hurts both snakes equally, and a high fixed cost would give every tied race to a
  // stubborn rival. In a crowd, the cost is at most half a win, so that we still contest the deciding race.
  const inDuel = view.hunters.length > 0 ? TUNING.crashAmongHunters : TUNING.crashInDuel;
  const fixed = runners.length > 2 ? Math.min(TUNING.crashInCrowd * unit, victory / 2) : inDuel;
  const cost = (fixed + TUNING.pointCost * me.view.score) / unit;

  const stakes = runners.map((runner): Stake => {
    if (runner === me)
      return { apple: 1, crash: gain(null, me) - cost - TUNING.ownFault, headOn: 0, temptation: 0 };
    // We cannot cause the crash of a distant rival, so counting it would only add noise to the values of our moves.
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
