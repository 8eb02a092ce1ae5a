import type { View } from "../view.ts";
import { Board, NOWHERE, type Runner } from "./board.ts";
import { Ground } from "./ground.ts";
import { Judge } from "./judge.ts";
import { type Stake, stakesOf } from "./stakes.ts";
import type { Tempers } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";

/** Longer than any way round. */
const AWAY_TICKS = 250;

/** What a search needs of one view. */
export interface Situation {
  readonly board: Board;
  readonly me: Runner;
  /** By the snakes' indexes: the share of the field that each reaches first, and what it means to us. */
  readonly grounds: readonly number[];
  readonly stakes: readonly Stake[];
  readonly judge: Judge;
}

export function situationIn(view: View, tempers: Tempers, seed: number): Situation {
  const snakes = view.snakes.map((snake) =>
    tempers.away.includes(snake.id) && snake.id !== view.you ? { ...snake, pausedFor: AWAY_TICKS } : snake,
  );
  const board = new Board({ ...view, snakes });
  const me = board.runners.find((runner) => runner.view.id === view.you);
  if (!me) throw new Error("The snake to steer is not on the board");
  // A tail that stays is the commonest surprise, and the search does not follow every snake to the apple.
  for (const runner of board.runners) {
    const eatsOn =
      board.apple === NOWHERE ? Infinity : runner.busyUntil + board.movesBetween(runner.head, board.apple);
    // We choose our own moves, so only those after the bite are affected.
    board.expectToGrow(runner, runner === me ? eatsOn + 1 : Math.min(eatsOn, WEIGHTS.growsBy));
  }
  const ground = new Ground(board, me.index);
  ground.spread();
  const grounds = board.runners.map(({ index }) => ground.cellsOf(index) / ground.total);
  const stakes = stakesOf(board, me, grounds, tempers, seed);
  return { board, me, grounds, stakes, judge: new Judge(board, me, stakes, ground) };
}
