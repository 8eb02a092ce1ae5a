import { type Direction, DIRECTIONS, huntersMoveOn } from "@zmeika/rules";
import type { Cell, SnakeView, View } from "../view.ts";
import { HunterSteps, type BoardHunter } from "./hunter-steps.ts";

/** A move number that is never reached. */
export const NEVER = 15_000;
/** This index is a corner of the surrounding wall. It means "no cell". */
export const NOWHERE = 0;
/** The search can be at most this many moves deep. */
export const DEEPEST = 128;

/** Making a move takes as long as flooding this many cells. */
const WORK_A_MOVE = 30;

export interface BoardSnake {
  readonly index: number;
  readonly view: SnakeView;
  /** The cells that the head has been on, oldest first. The body is the last `length` cells up to index `end`. */
  readonly trail: Uint16Array;
  end: number;
  length: number;
  head: number;
  /** From this index of the trail on, `expectToGrow` has already made the initial body stay one move longer. */
  delayedFrom: number;
  /** The number of the last move that the snake has made, or for which it stands still. */
  busyUntil: number;
  /** The moves on which the snake ate and crashed. Each is 0 if that has not happened. */
  ateOn: number;
  crashedOn: number;
}

/** Returns what the snake's last move added to the index of its head. */
export function headingOf({ head, trail, end }: BoardSnake): number {
  return head - (trail[end - 1] ?? head);
}

/**
 * Holds the match in flat arrays, with a wall around the field, so that the search can make and undo moves quickly.
 * Each cell holds the move on which it becomes free, so tails do not have to be moved. The next move is number 1.
 * Random events are left out: an eaten apple, a crashed snake and a hunter that has made a catch do not come back.
 */
export class Board {
  readonly view: View;
  readonly stride: number;
  readonly size: number;
  /** A move in each of `DIRECTIONS` adds this much to a cell's index. */
  readonly steps: readonly number[];
  readonly runners: readonly BoardSnake[];
  readonly hunters: readonly BoardHunter[];
  /** For each cell, this holds the first move on which the cell may be entered. */
  readonly freeOn: Int16Array;
  apple: number;
  /** The number of moves made so far. */
  move = 0;
  /** The number of cells that floods have visited. It measures the cost of the search. */
  work = 0;
  #hunterSteps: HunterSteps | undefined;
  /**
   * These two stacks undo moves. The first holds pairs of a cell and its old value. For each move, the second holds
   * the earlier length of the first stack and the hunters' cells.
   */
  readonly #overwritten: number[] = [];
  readonly #saved: number[] = [];

  constructor(view: View) {
    this.view = view;
    this.stride = view.width + 2;
    this.size = this.stride * (view.height + 2);
    this.steps = [-this.stride, 1, this.stride, -1];
    this.freeOn = new Int16Array(this.size).fill(NEVER);
    for (let y = 0; y < view.height; y++) {
      const first = this.indexOf({ x: 0, y });
      this.freeOn.fill(0, first, first + view.width);
    }
    for (const wall of view.walls) this.freeOn[this.indexOf(wall)] = NEVER;
    this.apple = view.apple ? this.indexOf(view.apple) : NOWHERE;
    this.runners = view.snakes
      .filter(({ body }) => body.length > 0)
      .map((snake, index) => this.#lay(snake, index));
    this.hunters = view.hunters.map((hunter) => ({
      cell: this.indexOf(hunter),
      restsUntil: hunter.restingFor,
    }));
  }

  indexOf({ x, y }: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  directionOf(step: number): Direction | undefined {
    return DIRECTIONS[this.steps.indexOf(step)];
  }

  /** Counts the moves between two cells on an empty field. */
  movesBetween(a: number, b: number): number {
    const { stride } = this;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(((a / stride) | 0) - ((b / stride) | 0));
  }

  isOpen(cell: number, move: number): boolean {
    return (this.freeOn[cell] ?? NEVER) <= move;
  }

  /** Returns the cells that the snake can enter on the next move. */
  exitsOf({ head }: BoardSnake): number[] {
    const cells = [];
    for (const step of this.steps) if (this.isOpen(head + step, this.move + 1)) cells.push(head + step);
    return cells;
  }

  /**
   * Plays a tick in which each snake enters its target cell. A snake whose target is `NOWHERE` stays where it is,
   * because it stands still or because the search does not follow it.
   */
  make(targets: ArrayLike<number>): void {
    this.#save();
    this.work += WORK_A_MOVE;
    const move = ++this.move;
    const { runners } = this;
    for (const runner of runners)
      if (this.apple !== NOWHERE && targets[runner.index] === this.apple) this.#grow(runner);
    if (this.hunters.length > 0 && huntersMoveOn(this.view.tick + move))
      (this.#hunterSteps ??= new HunterSteps(this)).take(targets);

    for (const runner of runners)
      if (runner.crashedOn === 0 && this.#crashes(runner, targets)) runner.crashedOn = move;
    for (const runner of runners)
      if (runner.crashedOn === move) this.#takeOff(runner, targets[runner.index] ?? NOWHERE);
    for (const runner of runners) {
      const target = targets[runner.index] ?? NOWHERE;
      if (target === NOWHERE || runner.crashedOn > 0) continue;
      if (target === this.apple) {
        runner.ateOn = move;
        runner.length++;
        this.apple = NOWHERE;
      }
      runner.head = runner.trail[++runner.end] = target;
      runner.busyUntil = move;
      this.#write(target, move + runner.length);
    }
  }

  /**
   * Makes the snake's tail stay one move longer from `move` on, as if the snake ate then. Call this before any
   * move.
   */
  expectToGrow(runner: BoardSnake, move: number): void {
    runner.delayedFrom = Math.min(runner.length, Math.max(0, move - 1 - runner.view.pausedFor));
    for (const cell of runner.trail.subarray(runner.delayedFrom, runner.length))
      this.freeOn[cell] = (this.freeOn[cell] ?? 0) + 1;
  }

  unmake(): void {
    const saved = this.#saved;
    const overwritten = this.#overwritten;
    for (let index = this.hunters.length - 1; index >= 0; index--) {
      const hunter = this.hunters[index];
      if (hunter) hunter.cell = saved.pop() ?? NOWHERE;
    }
    for (const runner of this.runners) {
      if (runner.crashedOn === this.move) runner.crashedOn = 0;
      if (runner.ateOn === this.move) {
        runner.ateOn = 0;
        runner.length--;
        this.apple = runner.head;
      }
      if (runner.busyUntil !== this.move || this.move <= runner.view.pausedFor) continue;
      runner.head = runner.trail[--runner.end] ?? NOWHERE;
      runner.busyUntil--;
    }
    for (const kept = saved.pop() ?? 0; overwritten.length > kept;) {
      const value = overwritten.pop() ?? 0;
      this.freeOn[overwritten.pop() ?? NOWHERE] = value;
    }
    this.move--;
  }

  #save(): void {
    this.#saved.push(this.#overwritten.length);
    for (const { cell } of this.hunters) this.#saved.push(cell);
  }

  #write(cell: number, freeOn: number): void {
    this.#overwritten.push(cell, this.freeOn[cell] ?? 0);
    this.freeOn[cell] = freeOn;
  }

  /** The snake's tail stays for this move, even if the snake crashes on the apple. */
  #grow({ trail, end, length, delayedFrom }: BoardSnake): void {
    for (let at = end - length + 1; at <= end; at++) {
      if (at >= delayedFrom && at < length) continue;
      const cell = trail[at] ?? NOWHERE;
      this.#write(cell, (this.freeOn[cell] ?? 0) + 1);
    }
  }

  #crashes(runner: BoardSnake, targets: ArrayLike<number>): boolean {
    const target = targets[runner.index] ?? NOWHERE;
    if (target === NOWHERE && runner.busyUntil < this.move) return false;
    const head = target === NOWHERE ? runner.head : target;
    if (target !== NOWHERE && !this.isOpen(target, this.move)) return true;
    for (const other of this.runners) if (other !== runner && targets[other.index] === head) return true;
    for (const { cell } of this.hunters) if (cell === head) return true;
    return false;
  }

  #takeOff({ trail, end, length }: BoardSnake, target: number): void {
    for (let at = end - length + 1; at <= end; at++) this.#write(trail[at] ?? NOWHERE, 0);
    for (const hunter of this.hunters) if (hunter.cell === target) hunter.cell = NOWHERE;
  }

  #lay(view: SnakeView, index: number): BoardSnake {
    const { length } = view.body;
    const trail = new Uint16Array(length + DEEPEST);
    view.body.forEach((part, fromHead) => {
      const cell = this.indexOf(part);
      trail[length - 1 - fromHead] = cell;
      this.freeOn[cell] = length - fromHead + view.pausedFor;
    });
    const head = trail[length - 1] ?? NOWHERE;
    return {
      index,
      view,
      trail,
      end: length - 1,
      length,
      head,
      delayedFrom: length,
      busyUntil: view.pausedFor,
      ateOn: 0,
      crashedOn: 0,
    };
  }
}
