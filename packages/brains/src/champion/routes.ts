import { type Board, headingOf, NOWHERE, type BoardSnake } from "./board.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/** These are good cells in which to wait, as offsets across and down from the apple towards the centre. */
const WAITING_OFFSETS = [
  [1, 1],
  [2, 0],
  [0, 2],
  [2, 2],
  [4, 0],
  [0, 4],
  [3, 1],
  [1, 3],
] as const;

/**
 * The positions of the snakes when the apple is eaten decide the race for the next apple, but that is beyond the
 * depth of the search. So this plays out a few routes until the apple is eaten. For each first step, it returns how
 * many apples worse that step's best route is than the best route of all.
 */
export function routeCostsIn(situation: Situation): Map<number, number> | null {
  const { board, me, bite, territory } = situation;
  const eater = board.runners.find(({ index }) => bite.eaters === 1 << index);
  const { ticksLeft, appleMovesIn } = board.view;
  const longest = Math.min(TUNING.longestRoute, ticksLeft - 1, appleMovesIn ?? Infinity);
  // These routes ignore hunters.
  if (!eater || bite.move > longest || board.hunters.length > 0) return null;

  const waitingCells = WAITING_OFFSETS.map(([across, down]) => towardMiddle(board, across, down));
  const rivalsWaitingCell = towardMiddle(board, 1, 1);
  const stepOf = (rival: BoardSnake): number =>
    stepTo(board, rival, rival === eater ? board.apple : rivalsWaitingCell, Math.abs(headingOf(rival)) === 1);
  /** Returns our share of the field when the apple is eaten, or 0 if the route fails. */
  const shareAfter = (cell: number, goal: number, prefersAcross: boolean): number => {
    board.make(board.runners.map((runner) => (runner === me ? cell : stepOf(runner))));
    const isClear = board.runners.every(({ crashedOn }) => crashedOn === 0);
    let share = 0;
    if (isClear && eater.ateOn > 0) {
      territory.flood();
      share = territory.cellsOf(me.index) / territory.total;
    } else if (isClear && board.move < bite.move) {
      share = shareAfter(stepTo(board, me, goal, prefersAcross), goal, prefersAcross);
    }
    board.unmake();
    return share;
  };

  const goals = eater === me ? [board.apple] : waitingCells;
  const cells = board.exitsOf(me);
  const shares = cells.map((cell) =>
    Math.max(...goals.flatMap((goal) => [shareAfter(cell, goal, true), shareAfter(cell, goal, false)])),
  );
  const best = Math.max(...shares);
  return new Map(
    cells.map((cell, at) => [
      cell,
      Math.min(TUNING.mostRouteCost, TUNING.wholeField * (best - (shares[at] ?? 0))),
    ]),
  );
}

function towardMiddle({ apple, stride, view }: Board, across: number, down: number): number {
  const isLeft = 2 * (apple % stride) <= view.width;
  const isAbove = 2 * Math.floor(apple / stride) <= view.height;
  return apple + (isLeft ? across : -across) + (isAbove ? down : -down) * stride;
}

/** Returns the snake's next cell towards `goal`. A snake with no free cell crashes into its own neck. */
function stepTo(
  board: Board,
  { head, busyUntil, trail, end }: BoardSnake,
  goal: number,
  prefersAcross: boolean,
): number {
  if (busyUntil > board.move) return NOWHERE;
  let best = trail[end - 1] ?? NOWHERE;
  let leastCost = Infinity;
  for (const step of board.steps) {
    if (!board.isOpen(head + step, board.move + 1)) continue;
    const cost = 2 * board.movesBetween(head + step, goal) + Number((Math.abs(step) === 1) !== prefersAcross);
    if (cost >= leastCost) continue;
    best = head + step;
    leastCost = cost;
  }
  return best;
}
