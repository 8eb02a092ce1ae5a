import { type Direction, DIRECTIONS, NEVER } from "@zmeika/rules";
import { ownSnake } from "../survey.ts";
import type { Cell, View } from "../view.ts";

const WORK_A_MOVE = 20;

/**
 * A lone snake's body, and the moves that are being tried from it. A cell is a number, row by row, on a field that is
 * framed with walls. At any time the body is the cells that open no sooner than its tail, so a `tailOn` says which
 * body is meant: 1 for now, `moves + 1` after the moves tried, and `moves` if the last of them eats.
 */
export class Trail {
  /** In the order of `DIRECTIONS`. */
  readonly steps: readonly number[];
  /** For each cell, the first move on which the head may enter it. */
  readonly opensOn: Int16Array;
  /** From the tail as it lies now to the head after the last move tried. */
  readonly cells: number[];
  readonly length: number;
  readonly area: number;
  /** For choices that should differ from tick to tick. */
  readonly seed: number;
  /** Roughly, the cells visited so far. It stands in for a clock, so that a game repeats exactly. */
  work = 0;
  readonly #stride: number;
  readonly #openedOn: number[] = [];

  constructor(view: View) {
    const { width, height, walls } = view;
    // An odd stride makes a cell's parity its colour on a chessboard.
    this.#stride = (width + 1) | 1;
    this.steps = [-this.#stride, 1, this.#stride, -1];
    this.area = width * height - walls.length;
    this.seed = view.tick * 1024;
    this.opensOn = new Int16Array(this.#stride * (height + 2)).fill(NEVER);
    for (let y = 0; y < height; y++)
      this.opensOn.fill(0, this.numberOf({ x: 0, y }), this.numberOf({ x: width, y }));
    for (const wall of walls) this.opensOn[this.numberOf(wall)] = NEVER;
    this.cells = ownSnake(view)
      .body.map((cell) => this.numberOf(cell))
      .reverse();
    this.cells.forEach((cell, index) => (this.opensOn[cell] = index + 1));
    this.length = this.cells.length;
  }

  get head(): number {
    return this.cells[this.cells.length - 1] ?? 0;
  }

  get moves(): number {
    return this.cells.length - this.length;
  }

  numberOf({ x, y }: Cell): number {
    return (y + 1) * this.#stride + x;
  }

  opening(cell: number): number {
    return this.opensOn[cell] ?? NEVER;
  }

  directionTo(cell: number): Direction | undefined {
    return DIRECTIONS[this.steps.indexOf(cell - this.head)];
  }

  /** The cells that the head may enter next. */
  exits(): number[] {
    const { head, moves } = this;
    return this.steps.map((step) => head + step).filter((cell) => this.opening(cell) <= moves + 1);
  }

  /** How many of a cell's neighbours will still be closed after the next move. */
  closedAround(cell: number): number {
    return this.steps.reduce((sum, step) => sum + Number(this.opening(cell + step) > this.moves + 2), 0);
  }

  advance(cell: number): void {
    this.work += WORK_A_MOVE;
    this.#openedOn.push(this.opening(cell));
    this.opensOn[cell] = this.cells.push(cell);
  }

  retreat(): void {
    this.opensOn[this.cells.pop() ?? 0] = this.#openedOn.pop() ?? 0;
  }

  /** What `look` finds at the end of the route, unless the route is barred. */
  after<Found>(route: readonly number[], look: () => Found): Found | undefined {
    const { moves } = this;
    for (const cell of route) {
      if (!this.exits().includes(cell)) break;
      this.advance(cell);
    }
    const found = this.moves === moves + route.length ? look() : undefined;
    while (this.moves > moves) this.retreat();
    return found;
  }
}
