import { NOWHERE, type BoardSnake } from "./board.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/** Lists what the rivals may do on the next move. */
export interface Replies {
  /** Each reply has a target cell for every snake, by index. The search fills in our own target. */
  readonly targets: readonly (readonly number[])[];
  /** A plan gives each reply a probability. The rivals are assumed to choose the plan that is worst for us. */
  readonly plans: readonly (readonly number[])[];
}

interface RivalMove {
  readonly cell: number;
  /**
   * An upper bound on how often the rival enters this cell. It is below 1 if the rival fears a head-on crash with
   * us.
   */
  readonly most: number;
  /** The relative weight of this move for a rival that ignores us. */
  readonly habit: number;
}

/**
 * The search tries every move of close rivals, and of the nearest rival unless it is far away. Each other rival
 * makes its most likely move.
 */
export function repliesIn(situation: Situation): Replies {
  const { board, me } = situation;
  const moving = board.runners.filter((rival) => rival !== me && canMove(situation, rival));
  let nearest = Infinity;
  for (const { head } of moving) nearest = Math.min(nearest, board.movesBetween(head, me.head));

  let targets: number[][] = [board.runners.map(() => NOWHERE)];
  let plans = [[1]];
  for (const rival of moving) {
    const gap = board.movesBetween(rival.head, me.head);
    let options = optionsOf(situation, rival);
    if (gap > TUNING.replyReach && (gap > Math.min(nearest, TUNING.nearestReach) || targets.length > 1))
      options = [options.reduce((best, each) => (each.habit > best.habit ? each : best))];
    targets = product(targets, options, (reply, { cell }) => reply.with(rival.index, cell));
    if (options.length > 1)
      plans = product(plans, plansOf(options, situation), (ofOthers, own) =>
        product(ofOthers, own, (a, b) => a * b),
      );
  }
  return { targets, plans };
}

function canMove({ board }: Situation, { crashedOn, busyUntil }: BoardSnake): boolean {
  return crashedOn === 0 && busyUntil === board.move;
}

function optionsOf(situation: Situation, rival: BoardSnake): RivalMove[] {
  const { board, me, walks, toApple, styles } = situation;
  const style = styles[rival.index];
  const options: RivalMove[] = [];
  let hasWayOut = false;
  for (const cell of board.exitsOf(rival)) {
    const isOnItsWay = board.apple !== NOWHERE && (toApple[cell] ?? 0) < (toApple[rival.head] ?? 0);
    const isInOurReach = board.movesBetween(cell, me.head) === 1;
    let isContested = false;
    for (const other of board.runners)
      isContested ||=
        other !== rival && canMove(situation, other) && board.movesBetween(other.head, cell) === 1;
    const leadsOn = walks.leadsOn(rival, cell);
    const dares = (isOnItsWay ? style?.daresForApple : style?.daresOtherwise) ?? 1;
    const nearsUs = board.movesBetween(cell, me.head) < board.movesBetween(rival.head, me.head);
    const pursuit = style?.pursuit ?? 0;
    const appeal = (isOnItsWay ? 1 - pursuit : 0) + (nearsUs ? pursuit : 0);
    const habit =
      (1 + TUNING.appetite * appeal) *
      (leadsOn ? 1 : TUNING.deadEnd) *
      (isContested ? dares * TUNING.ramHabit : 1);
    options.push({ cell, most: isInOurReach ? dares : 1, habit });
    hasWayOut ||= leadsOn && !isContested;
  }
  // A rival with no free cell must crash, so it may as well run into its own neck.
  if (options.length === 0) return [{ cell: rival.trail[rival.end - 1] ?? NOWHERE, most: 1, habit: 1 }];
  return hasWayOut ? options : options.map(({ cell }) => ({ cell, most: 1, habit: 1 }));
}

/**
 * Each plan aims at one move and falls back on another when the rival does not dare. Some share of each plan
 * follows the rival's habit.
 */
function plansOf(options: readonly RivalMove[], { board }: Situation): number[][] {
  const habitShare = board.runners.length > 2 ? TUNING.habitInCrowd : TUNING.habitInDuel;
  let habits = 0;
  for (const { habit } of options) habits += habit;
  const plans = [];
  for (const aim of options) {
    for (const fallback of options) {
      if (aim.most === 1 ? fallback !== aim : fallback.most < 1) continue;
      plans.push(
        options.map(
          (option) =>
            (habitShare * option.habit) / habits +
            (1 - habitShare) * (option === aim ? aim.most : option === fallback ? 1 - aim.most : 0),
        ),
      );
    }
  }
  return plans;
}

function product<A, B, Result>(as: readonly A[], bs: readonly B[], join: (a: A, b: B) => Result): Result[] {
  const results = [];
  for (const a of as) for (const b of bs) results.push(join(a, b));
  return results;
}
