import { type Direction, DIRECTIONS, type Field } from "@zmeika/rules";
import type { Cell, SnakeView, View } from "../view.ts";

/** A time that never comes. */
export const FAR_FUTURE = 30_000;

export interface Runner {
  /** From 1. */
  readonly id: number;
  readonly view: SnakeView;
  /** With room for one apple. */
  readonly length: number;
  /** The last move on which it stands still. */
  readonly wakesAfter: number;
  head: number;
}

/**
 * The field in flat arrays with a wall all round, for search. A cell holds the move on which it comes free,
 * so tails need no moving, and a move is made and unmade in constant time. Moves count from 1, the coming one.
 */
export class Board {
  readonly field: Field;
  readonly stride: number;
  readonly size: number;
  /** What each of `DIRECTIONS` adds to a cell's index. */
  readonly steps: readonly number[];
  readonly me: Runner;
  readonly rivals: readonly Runner[];
  readonly apple: number;
  /** For each cell, the first move on which it may be entered. */
  readonly freeOn: Int16Array;
  readonly #queue: Uint16Array;
  readonly #undo: number[] = [];

  constructor(view: View) {
    this.field = view;
    this.stride = view.width + 2;
    this.size = this.stride * (view.height + 2);
    this.steps = [-this.stride, 1, this.stride, -1];
    this.freeOn = new Int16Array(this.size).fill(FAR_FUTURE);
    this.#queue = new Uint16Array(this.size);
    for (let y = 0; y < view.height; y++) {
      const first = this.indexOf({ x: 0, y });
      this.freeOn.fill(0, first, first + view.width);
    }
    for (const wall of view.walls) this.freeOn[this.indexOf(wall)] = FAR_FUTURE;
    this.apple = view.apple ? this.indexOf(view.apple) : -1;

    const runners = view.snakes
      .filter(({ body }) => body.length > 0)
      .map((snake, index) => this.#lay(snake, index + 1, snake.id === view.you));
    const me = runners.find((runner) => runner.view.id === view.you);
    if (!me) throw new Error("The snake to steer is not on the board");
    this.me = me;
    this.rivals = runners.filter((runner) => runner !== me);
  }

  indexOf({ x, y }: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  cellAt(index: number): Cell {
    return { x: (index % this.stride) - 1, y: Math.floor(index / this.stride) - 1 };
  }

  /** On an empty field. */
  movesBetween(a: number, b: number): number {
    const { stride } = this;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(Math.floor(a / stride) - Math.floor(b / stride));
  }

  directionOf(step: number): Direction {
    return DIRECTIONS[this.steps.indexOf(step)] ?? this.me.view.heading;
  }

  isOpen(cell: number, move: number): boolean {
    return (this.freeOn[cell] ?? FAR_FUTURE) <= move;
  }

  enter(runner: Runner, cell: number, move: number): void {
    this.#undo.push(runner.head, this.freeOn[cell] ?? 0);
    runner.head = cell;
    this.freeOn[cell] = move + runner.length;
  }

  /** Takes back the last `enter`, which must have been this runner's. */
  retreat(runner: Runner): void {
    this.freeOn[runner.head] = this.#undo.pop() ?? 0;
    runner.head = this.#undo.pop() ?? 0;
  }

  /** The move on which each cell is first reached from `source`, itself reached on `move`; else `FAR_FUTURE`. */
  arrivals(source: number, move: number): Int16Array {
    const { freeOn, stride } = this;
    const times = new Int16Array(this.size).fill(FAR_FUTURE);
    const queue = this.#queue;
    times[source] = move;
    queue[0] = source;
    for (let read = 0, write = 1; read < write; read++) {
      const from = queue[read] ?? 0;
      const next = (times[from] ?? 0) + 1;
      for (let side = 0; side < 4; side++) {
        const cell = neighbour(from, side, stride);
        if (times[cell] !== FAR_FUTURE || (freeOn[cell] ?? FAR_FUTURE) > next) continue;
        times[cell] = next;
        queue[write++] = cell;
      }
    }
    return times;
  }

  /** Any snake is taken to grow as soon as it could: a tail that stays is the commonest surprise. */
  #lay(view: SnakeView, id: number, isOwn: boolean): Runner {
    const cells = view.body.map((cell) => this.indexOf(cell));
    const [head = 0] = cells;
    // We choose our own moves, so only those after the bite are affected.
    const growsOn =
      this.apple < 0 ? FAR_FUTURE : view.pausedFor + this.movesBetween(head, this.apple) + (isOwn ? 1 : 0);
    cells.forEach((cell, index) => {
      const leftOn = cells.length - index + view.pausedFor;
      this.freeOn[cell] = leftOn + (leftOn >= growsOn ? 1 : 0);
    });
    return { id, view, length: cells.length + 1, wakesAfter: view.pausedFor, head };
  }
}

/** The same as adding one of `Board.steps`, without the array, which matters in the floods. */
export function neighbour(cell: number, side: number, stride: number): number {
  return side === 0 ? cell - stride : side === 1 ? cell + 1 : side === 2 ? cell + stride : cell - 1;
}

/** For each cell, the first of these arrivals. */
export function earliest({ size }: Board, fields: readonly (Int16Array | undefined)[]): Int16Array {
  const times = new Int16Array(size).fill(FAR_FUTURE);
  for (const field of fields) {
    for (let cell = 0; field && cell < size; cell++)
      times[cell] = Math.min(times[cell] ?? FAR_FUTURE, field[cell] ?? FAR_FUTURE);
  }
  return times;
}
