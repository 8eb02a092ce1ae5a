import { type Direction, DIRECTIONS, NEVER } from "@zmeika/rules";
import { ownSnake } from "../survey.ts";
import type { Cell, View } from "../view.ts";

const WORK_A_MOVE = 20;

/**
 * Holds a lone snake's body and the moves that are being tried. Cells are numbered row by row, on a field
 * surrounded by walls. The body is the set of cells that open no sooner than the tail, so a `tailOn` argument says
 * which body is meant: 1 for the current body, `moves + 1` after the tried moves, and `moves` if the last of those
 * moves eats.
 */
export class Trail {
  /** The steps are in the order of `DIRECTIONS`. */
  readonly steps: readonly number[];
  /** For each cell, this holds the first move on which the head may enter the cell. */
  readonly opensOn: Int16Array;
  /** The cells run from the current tail to the head after the last tried move. */
  readonly cells: number[];
  readonly length: number;
  readonly area: number;
  /** This seed makes choices differ from tick to tick. */
  readonly seed: number;
  /** Roughly counts the cells visited so far. It is used instead of a clock, so that a game repeats exactly. */
  work = 0;
  readonly #stride: number;
  readonly #openedOn: number[] = [];

  constructor(view: View) {
    const { width, height, walls } = view;
    // With an odd stride, the parity of a cell's number is the cell's colour on a chessboard.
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

  /** Returns the cells that the head may enter next. */
  exits(): number[] {
    const { head, moves } = this;
    return this.steps.map((step) => head + step).filter((cell) => this.opening(cell) <= moves + 1);
  }

  /** Counts the cell's neighbours that will still be closed after the next move. */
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

  /**
   * Follows the route, calls `look` and undoes the moves. Returns what `look` gave, or undefined if the route is
   * blocked.
   */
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
