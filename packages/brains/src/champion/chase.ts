import { huntersMoveOn } from "@zmeika/rules";
import type { View } from "../view.ts";
import { type Board, FAR_FUTURE, neighbour } from "./board.ts";
import { WEIGHTS } from "./weights.ts";

/** Plays our paths out against the hunters' own rule, taking it that they all come for us. */
export class Chase {
  readonly #view: View;
  readonly #board: Board;
  readonly #toApple: Int16Array;
  readonly #distance: Int16Array;
  readonly #queue: Uint16Array;
  /** Cells that the floods may still visit for the path in hand. */
  #budget = 0;

  constructor(view: View, board: Board) {
    this.#view = view;
    this.#board = board;
    // From so late a move that only walls are in the way.
    const late = FAR_FUTURE / 2;
    this.#toApple = board.arrivals(board.apple, late).map((time) => time - late);
    this.#distance = new Int16Array(board.size);
    this.#queue = new Uint16Array(board.size);
  }

  /** The fewest moves in which a path through `first` takes the apple and gets away, or `FAR_FUTURE`. */
  timeToApple(first: number): number {
    const shortest = 1 + (this.#toApple[first] ?? FAR_FUTURE);
    this.#budget = WEIGHTS.chaseCells;
    for (let limit = shortest; limit <= shortest + WEIGHTS.longestDetour && this.#budget > 0; limit += 2) {
      if (this.#run(first, 1, this.#hunters(), limit, FAR_FUTURE)) return limit;
    }
    return FAR_FUTURE;
  }

  /** Whether some path through `first` stays clear for a while. */
  canEvade(first: number): boolean {
    this.#budget = WEIGHTS.chaseCells;
    return this.#run(first, 1, this.#hunters(), FAR_FUTURE, WEIGHTS.getaway);
  }

  #hunters(): number[] {
    return this.#view.hunters.map((hunter) => this.#board.indexOf(hunter));
  }

  /** Enters `cell` on `move`. The apple must be taken by `limit`, and the path is safe once it has lasted `until`. */
  #run(cell: number, move: number, hunters: readonly number[], limit: number, until: number): boolean {
    const board = this.#board;
    const isHungry = until === FAR_FUTURE;
    if (this.#budget <= 0 || !board.isOpen(cell, move) || hunters.includes(cell)) return false;
    if (isHungry && move + (this.#toApple[cell] ?? FAR_FUTURE) > limit) return false;
    board.enter(board.me, cell, move);
    const moved = this.#stepHunters(hunters, move);
    const safeAt = isHungry && cell === board.apple ? move + WEIGHTS.getaway : until;
    const found =
      !moved.includes(cell) &&
      (move >= safeAt || board.steps.some((step) => this.#run(cell + step, move + 1, moved, limit, safeAt)));
    board.retreat(board.me);
    return found;
  }

  #stepHunters(hunters: readonly number[], move: number): readonly number[] {
    const { hunters: seen, tick } = this.#view;
    if (!huntersMoveOn(tick + move)) return hunters;
    const moved = [...hunters];
    moved.forEach((cell, index) => {
      if (move > (seen[index]?.restingFor ?? 0)) moved[index] = this.#stepToward(cell, moved, move);
    });
    return moved;
  }

  /** Floods from our head until it meets the hunter, as the rules do. */
  #stepToward(hunter: number, all: readonly number[], move: number): number {
    const { freeOn, stride, me, steps } = this.#board;
    const distance = this.#distance.fill(FAR_FUTURE);
    const queue = this.#queue;
    for (const other of all) if (other !== hunter) distance[other] = -1;
    distance[me.head] = 0;
    queue[0] = me.head;
    let write = 1;
    for (let read = 0; read < write && distance[hunter] === FAR_FUTURE; read++) {
      const from = queue[read] ?? 0;
      for (let side = 0; side < 4; side++) {
        const cell = neighbour(from, side, stride);
        if (distance[cell] !== FAR_FUTURE || (freeOn[cell] ?? FAR_FUTURE) > move) continue;
        distance[cell] = (distance[from] ?? 0) + 1;
        queue[write++] = cell;
      }
    }
    this.#budget -= write + distance.length / 32;
    return (
      hunter + (steps.find((step) => distance[hunter + step] === (distance[hunter] ?? FAR_FUTURE) - 1) ?? 0)
    );
  }
}
