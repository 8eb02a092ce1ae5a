import { movesBetween } from "@zmeika/rules";
import type { Cell, View } from "../view.ts";
import { Board, NOWHERE, type BoardSnake } from "./board.ts";
import { WalkFinder } from "./walk-finder.ts";
import { type OpponentModel, type Style, styleOf } from "./opponent-model.ts";
import { type Stakes, stakesOf } from "./stakes.ts";
import { Territory } from "./territory.ts";
import { TUNING } from "./tuning.ts";
import type { WinModel } from "./win-chance.ts";

/** A disconnected rival is assumed to stand still for this long, which is longer than any path around it. */
const AWAY_TICKS = 250;
/** From this move on, a rival may have grown by eating an apple that has not appeared yet. */
const MAY_GROW_BY = 6;

/** Holds everything that a search derives from one view. */
export interface Situation extends Stakes {
  readonly board: Board;
  readonly me: BoardSnake;
  /** The styles are in the order of the snakes' indexes. */
  readonly styles: readonly Style[];
  /** There are several rivals, and none of them is chasing us. */
  readonly isCalmCrowd: boolean;
  /** For each cell, this holds the number of moves to the apple, counting walls but not bodies. */
  readonly toApple: Int16Array;
  /** Holds the first move on which any snake can eat, and a bit mask of the snakes that can eat then. */
  readonly bite: { readonly move: number; readonly eaters: number };
  readonly territory: Territory;
  readonly walks: WalkFinder;
}

export function situationIn(view: View, opponents: OpponentModel, win: WinModel): Situation {
  const snakes = view.snakes.map((snake) =>
    opponents.profiles[snake.id]?.isAway ? { ...snake, pausedFor: AWAY_TICKS } : snake,
  );
  const board = new Board({ ...view, snakes, apple: appleToRaceFor(view) });
  const me = board.runners.find((runner) => runner.view.id === view.you);
  if (!me) throw new Error("The snake to steer is not on the board");
  const territory = new Territory(board);
  const toApple = board.apple === NOWHERE ? new Int16Array(board.size) : territory.distancesTo(board.apple);
  // A flood does not foresee that a tail stays when its snake eats, and that is the most common surprise.
  for (const runner of board.runners) {
    const eatsOn =
      board.apple === NOWHERE ? Infinity : runner.busyUntil + board.movesBetween(runner.head, board.apple);
    // We choose our own moves, so our growth only affects the moves after we eat.
    board.expectToGrow(runner, runner === me ? eatsOn + 1 : Math.min(eatsOn, MAY_GROW_BY));
  }
  territory.flood();
  const bite = { move: territory.reachedOn(board.apple), eaters: territory.ownersOf(board.apple) };
  const isCalmCrowd =
    board.runners.length > 2 &&
    Object.values(opponents.profiles).every(({ pursuit }) => pursuit <= TUNING.calmPursuit);
  const { stakes, unit } = stakesOf(board, me, win, isCalmCrowd ? TUNING.victoryInCalmCrowd : TUNING.victory);
  const styles = board.runners.map((runner) =>
    styleOf(opponents, runner.view, me.view, stakes[runner.index]?.temptation ?? 0),
  );
  return {
    board,
    me,
    stakes,
    unit,
    styles,
    isCalmCrowd,
    toApple,
    bite,
    territory,
    walks: new WalkFinder(board),
  };
}

/** An apple that will move before any snake can reach it is ignored. */
function appleToRaceFor({ apple, appleMovesIn, snakes }: View): Cell | null {
  if (!apple || !appleMovesIn) return apple;
  const isInTime = snakes.some(
    ({ body: [head], pausedFor }) => head && pausedFor + movesBetween(head, apple) <= appleMovesIn,
  );
  return isInTime ? apple : null;
}
