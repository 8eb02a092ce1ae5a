import { type Direction, DIRECTIONS } from "@zmeika/rules";
import type { Cell, SnakeView, View } from "../view.ts";

/** A time that never comes. */
export const NEVER = 30_000;
const NOBODY = 0;

export interface Runner {
  /** From 1. */
  readonly id: number;
  readonly view: SnakeView;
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
  readonly stride: number;
  readonly size: number;
  /** What each of `DIRECTIONS` adds to a cell's index. */
  readonly steps: readonly number[];
  readonly me: Runner;
  readonly rivals: readonly Runner[];
  readonly apple: number;
  readonly #freeOn: Int16Array;
  readonly #owner: Uint8Array;
  /** The snake that has taken the apple in the line being searched: all its cells come free one move later. */
  #eater = -1;
  readonly #undo: number[] = [];

  constructor(view: View) {
    this.stride = view.width + 2;
    this.size = this.stride * (view.height + 2);
    this.steps = [-this.stride, 1, this.stride, -1];
    this.#freeOn = new Int16Array(this.size).fill(NEVER);
    this.#owner = new Uint8Array(this.size).fill(NOBODY);
    for (let y = 0; y < view.height; y++) {
      const first = this.indexOf({ x: 0, y });
      this.#freeOn.fill(0, first, first + view.width);
    }
    for (const wall of view.walls) this.#freeOn[this.indexOf(wall)] = NEVER;
    this.apple = view.apple ? this.indexOf(view.apple) : -1;

    const runners = view.snakes
      .filter(({ body }) => body.length > 0)
      .map((snake, index) => this.#lay(snake, index + 1));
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
    return (this.#freeOn[cell] ?? NEVER) + (this.#owner[cell] === this.#eater ? 1 : 0) <= move;
  }

  enter(runner: Runner, cell: number, move: number): void {
    this.#undo.push(runner.head, this.#freeOn[cell] ?? 0, this.#owner[cell] ?? NOBODY, this.#eater);
    runner.head = cell;
    this.#freeOn[cell] = move + runner.length;
    this.#owner[cell] = runner.id;
    if (cell === this.apple && this.#eater < 0) this.#eater = runner.id;
  }

  /** Takes back the last `enter`, which must have been this runner's. */
  retreat(runner: Runner): void {
    const undo = this.#undo;
    this.#eater = undo.pop() ?? -1;
    this.#owner[runner.head] = undo.pop() ?? NOBODY;
    this.#freeOn[runner.head] = undo.pop() ?? 0;
    runner.head = undo.pop() ?? 0;
  }

  /** The move on which each cell is first reached from `source`, itself reached on `move`; else `NEVER`. */
  arrivals(source: number, move: number): Int16Array {
    const times = new Int16Array(this.size).fill(NEVER);
    const queue = new Uint16Array(this.size);
    times[source] = move;
    queue[0] = source;
    for (let read = 0, write = 1; read < write; read++) {
      const from = queue[read] ?? 0;
      const next = (times[from] ?? 0) + 1;
      for (const step of this.steps) {
        const cell = from + step;
        if (times[cell] !== NEVER || !this.isOpen(cell, next)) continue;
        times[cell] = next;
        queue[write++] = cell;
      }
    }
    return times;
  }

  #lay(view: SnakeView, id: number): Runner {
    const cells = view.body.map((cell) => this.indexOf(cell));
    cells.forEach((cell, index) => {
      this.#freeOn[cell] = cells.length - index + view.pausedFor;
      this.#owner[cell] = id;
    });
    return { id, view, length: cells.length, wakesAfter: view.pausedFor, head: cells[0] ?? 0 };
  }
}
