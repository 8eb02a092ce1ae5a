import { type Board, NOWHERE, type Runner } from "./board.ts";
import type { Judge } from "./judge.ts";
import type { Situation } from "./situation.ts";
import type { Stake } from "./stakes.ts";
import { WEIGHTS } from "./weights.ts";

/**
 * Alpha-beta over whole ticks. The rivals near us answer our move with their worst for us, which also lets them flee
 * a trap. Only a head-on is a matter of chance, since they cannot see our move: it counts by how bold they have been.
 */
export class Search {
  /** Set when `mustStop` has said so. What is returned from then on means nothing. */
  isCutShort = false;
  readonly #board: Board;
  readonly #me: Runner;
  readonly #stakes: readonly Stake[];
  readonly #judge: Judge;
  readonly #mustStop: () => boolean;
  /** For each move ahead, the snakes' targets. */
  readonly #targets: number[][] = [];
  /** For each snake and cell, the side that was best from there, to be tried first. */
  readonly #bestSides: Uint8Array;
  #depth = 0;
  #focus: Runner | undefined;

  constructor({ board, me, stakes, judge }: Situation, mustStop: () => boolean) {
    this.#board = board;
    this.#me = me;
    this.#stakes = stakes;
    this.#judge = judge;
    this.#mustStop = mustStop;
    this.#bestSides = new Uint8Array(board.size * board.runners.length);
  }

  /** The worth of entering `cell` now, or at most `floor` if it is no more. `focus` is moved all the way down. */
  worthOf(cell: number, depth: number, focus: Runner | undefined, floor: number): number {
    this.#depth = depth;
    this.#focus = focus;
    return this.#afterOurChoice(cell, floor, Infinity);
  }

  #ourBest(floor: number, ceiling: number): number {
    const board = this.#board;
    const me = this.#me;
    if (me.crashedOn > 0) return this.#judge.crashed();
    // The first depth is always finished, so that there is a move.
    if (this.#depth > 1 && this.#mustStop()) {
      this.isCutShort = true;
      return 0;
    }
    if (board.move === this.#depth) return this.#judge.worth();
    const slot = me.index * board.size + me.head;
    const first = this.#bestSides[slot] ?? 0;
    let best = -Infinity;
    for (let turn = 0; turn < 4 && best < ceiling && !this.isCutShort; turn++) {
      const side = (first + turn) & 3;
      const cell = me.head + (board.steps[side] ?? 0);
      if (!board.isOpen(cell, board.move + 1)) continue;
      const worth = this.#afterOurChoice(cell, Math.max(floor, best), ceiling);
      if (worth <= best) continue;
      best = worth;
      this.#bestSides[slot] = side;
    }
    return best === -Infinity ? this.#judge.crashed() * WEIGHTS.farther : best;
  }

  #afterOurChoice(cell: number, floor: number, ceiling: number): number {
    const board = this.#board;
    const targets = (this.#targets[board.move] ??= board.runners.map(() => NOWHERE));
    targets[this.#me.index] = cell;
    let spared = 1;
    let headOns = 0;
    for (const rival of board.runners) {
      if (!this.#canMove(rival) || board.movesBetween(rival.head, cell) !== 1) continue;
      const chance = this.#chanceOfEntering(rival, cell);
      headOns += spared * chance * (this.#stakes[rival.index]?.headOn ?? 0);
      spared *= 1 - chance;
    }
    if (spared === 0) return headOns;
    return (
      headOns +
      spared * this.#theirWorst(0, targets, (floor - headOns) / spared, (ceiling - headOns) / spared)
    );
  }

  #theirWorst(index: number, targets: number[], floor: number, ceiling: number): number {
    const board = this.#board;
    const rival = board.runners[index];
    if (!rival) {
      board.make(targets);
      const worth = this.#ourBest(floor, ceiling);
      board.unmake();
      return worth;
    }
    if (rival === this.#me) return this.#theirWorst(index + 1, targets, floor, ceiling);
    targets[index] = NOWHERE;
    if (!this.#isWorthMoving(rival)) {
      targets[index] = this.#likelyTarget(rival, targets[this.#me.index] ?? NOWHERE);
      return this.#theirWorst(index + 1, targets, floor, ceiling);
    }

    return this.#worstReplyOf(rival, targets, floor, ceiling);
  }

  #worstReplyOf(rival: Runner, targets: number[], floor: number, ceiling: number): number {
    const board = this.#board;
    const { index } = rival;
    const slot = index * board.size + rival.head;
    const first = this.#bestSides[slot] ?? 0;
    const shuns = this.#shunsUs(rival);
    // A reply that is grave for us counts only in part, beside the others, so that a trap which a rival must still
    // close is better than one that is closed. The window is widened to match, which is nearly exact.
    const { blunder } = WEIGHTS;
    const childFloor = floor < -WEIGHTS.grave ? floor / (1 - blunder) : floor;
    let worst = Infinity;
    let losses = 0;
    let count = 0;
    for (let turn = 0; turn < 4 && worst > childFloor && !this.isCutShort; turn++) {
      const side = (first + turn) & 3;
      const cell = rival.head + (board.steps[side] ?? 0);
      if (
        !board.isOpen(cell, board.move + 1) ||
        cell === targets[this.#me.index] ||
        (shuns && this.#isInOurReach(cell))
      )
        continue;
      targets[index] = cell;
      const worth = this.#theirWorst(
        index + 1,
        targets,
        childFloor,
        worst < -WEIGHTS.grave ? 0 : Math.min(Math.max(ceiling, 0), worst),
      );
      losses += Math.min(0, worth);
      count++;
      if (worth >= worst) continue;
      worst = worth;
      this.#bestSides[slot] = side;
    }
    if (worst <= childFloor) return Math.min(floor, Math.max(worst, (1 - blunder) * worst));
    if (worst < -WEIGHTS.grave)
      return Math.min(-WEIGHTS.grave, (1 - blunder) * worst + (blunder * losses) / count);
    if (count > 0 || this.isCutShort) return worst;
    // With no way on it crashes, and its own neck is as good a place as any.
    targets[index] = rival.trail[rival.end - 1] ?? NOWHERE;
    return this.#theirWorst(index + 1, targets, floor, ceiling);
  }

  #canMove(rival: Runner): boolean {
    return rival !== this.#me && rival.crashedOn === 0 && rival.busyUntil === this.#board.move;
  }

  #isWorthMoving(rival: Runner): boolean {
    const board = this.#board;
    return (
      this.#canMove(rival) &&
      (rival === this.#focus || board.movesBetween(rival.head, this.#me.head) <= WEIGHTS.replyReach)
    );
  }

  /** A bold rival a little further off is taken to come straight on. The others are left where they are. */
  #likelyTarget(rival: Runner, ours: number): number {
    const board = this.#board;
    const { hunger = 0, spite = 0 } = this.#stakes[rival.index] ?? {};
    if (
      !this.#canMove(rival) ||
      Math.max(hunger, spite) <= WEIGHTS.shy ||
      board.movesBetween(rival.head, ours) > WEIGHTS.followReach
    )
      return NOWHERE;
    const goal = spite > WEIGHTS.spiteful || board.apple === NOWHERE ? ours : board.apple;
    let best = NOWHERE;
    for (const step of board.steps) {
      const cell = rival.head + step;
      if (cell === ours || !board.isOpen(cell, board.move + 1)) continue;
      if (best === NOWHERE || board.movesBetween(cell, goal) < board.movesBetween(best, goal)) best = cell;
    }
    return best;
  }

  #isInOurReach(cell: number): boolean {
    return this.#board.movesBetween(cell, this.#me.head) === 1;
  }

  /** Whether it has kept out of head-ons so far, and has a way to do so now. */
  #shunsUs(rival: Runner): boolean {
    const stake = this.#stakes[rival.index];
    if (!stake || Math.max(stake.hunger, stake.spite) > WEIGHTS.shy) return false;
    return this.#board.movesBetween(rival.head, this.#me.head) === 2 && this.#waysOf(rival, true) > 0;
  }

  #waysOf({ head }: Runner, outOfOurReach: boolean): number {
    const board = this.#board;
    let count = 0;
    for (const step of board.steps)
      if (board.isOpen(head + step, board.move + 1) && !(outOfOurReach && this.#isInOurReach(head + step)))
        count++;
    return count;
  }

  #chanceOfEntering(rival: Runner, cell: number): number {
    const board = this.#board;
    const { apple } = board;
    const { hunger = 1, spite = 1 } = this.#stakes[rival.index] ?? {};
    const isOnItsWay =
      apple === NOWHERE || board.movesBetween(cell, apple) < board.movesBetween(rival.head, apple);
    const chance = isOnItsWay ? hunger : spite;
    return this.#hasWayOut(rival) ? chance : Math.max(chance, 1 / this.#waysOf(rival, false));
  }

  /** A cell out of our reach that is neither a dead end nor in another's reach. */
  #hasWayOut(rival: Runner): boolean {
    const board = this.#board;
    const move = board.move + 1;
    return board.steps.some((step) => {
      const cell = rival.head + step;
      return (
        board.isOpen(cell, move) &&
        !board.runners.some(
          (other) =>
            other !== rival &&
            other.crashedOn === 0 &&
            other.busyUntil === board.move &&
            board.movesBetween(other.head, cell) === 1,
        ) &&
        this.#judge.escape.leadsOn(rival, cell)
      );
    });
  }
}
