import { type Direction, DIRECTIONS, huntersMoveOn } from "@zmeika/rules";
import type { Cell, SnakeView, View } from "../view.ts";
import { HunterSteps, type Pursuer } from "./hunter-steps.ts";

/** A move that never comes. */
export const NEVER = 15_000;
/** A corner of the frame, which stands for no cell. */
export const NOWHERE = 0;
/** How many moves can be made before any is taken back. */
export const DEEPEST = 128;

/** Making a move takes as long as flooding so many cells. */
const WORK_A_MOVE = 30;

export interface Runner {
  readonly index: number;
  readonly view: SnakeView;
  /** The cells that its head has been on, oldest first. The last `length` up to `end` are its body. */
  readonly trail: Uint16Array;
  end: number;
  length: number;
  head: number;
  /** The cells of its first body that already stay a move longer, from this index of the trail on. */
  delayedFrom: number;
  /** The last move that it has made, or that it stands still for. */
  busyUntil: number;
  /** The move on which it ate or crashed; 0 if it has not. */
  ateOn: number;
  crashedOn: number;
}

/** What its last move added to the index of its head. */
export function headingOf({ head, trail, end }: Runner): number {
  return head - (trail[end - 1] ?? head);
}

/**
 * The match in flat arrays with a wall all round, on which ticks are made and unmade as the rules would play them.
 * A cell holds the move on which it comes free, so tails need no moving. Moves count from 1, the coming one.
 * What chance decides is left out: no apple, crashed snake or hunter that has caught one comes back.
 */
export class Board {
  readonly view: View;
  readonly stride: number;
  readonly size: number;
  /** What each of `DIRECTIONS` adds to a cell's index. */
  readonly steps: readonly number[];
  readonly runners: readonly Runner[];
  readonly hunters: readonly Pursuer[];
  /** For each cell, the first move on which it may be entered. */
  readonly freeOn: Int16Array;
  apple: number;
  /** Moves made. */
  move = 0;
  /** Cells that floods have visited, which is what thinking costs. */
  work = 0;
  #hunterSteps: HunterSteps | undefined;
  /** Pairs of a cell and what it held; and for each move made, how many of those came before it, and the hunters. */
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

  /** On an empty field. */
  movesBetween(a: number, b: number): number {
    const { stride } = this;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(((a / stride) | 0) - ((b / stride) | 0));
  }

  isOpen(cell: number, move: number): boolean {
    return (this.freeOn[cell] ?? NEVER) <= move;
  }

  /** The cells that the snake can enter on the coming move. */
  exitsOf({ head }: Runner): number[] {
    const cells = [];
    for (const step of this.steps) if (this.isOpen(head + step, this.move + 1)) cells.push(head + step);
    return cells;
  }

  /**
   * Plays a tick in which each snake enters its target. One whose target is `NOWHERE` is left where it is:
   * it stands still, or it is not being followed.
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

  /** Keeps its tail a move longer from `move` on, as if it ate then. Call it before any move is made. */
  expectToGrow(runner: Runner, move: number): void {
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

  /** Its tail stays for this move, even if it crashes on the apple. */
  #grow({ trail, end, length, delayedFrom }: Runner): void {
    for (let place = end - length + 1; place <= end; place++) {
      if (place >= delayedFrom && place < length) continue;
      const cell = trail[place] ?? NOWHERE;
      this.#write(cell, (this.freeOn[cell] ?? 0) + 1);
    }
  }

  #crashes(runner: Runner, targets: ArrayLike<number>): boolean {
    const target = targets[runner.index] ?? NOWHERE;
    if (target === NOWHERE && runner.busyUntil < this.move) return false;
    const head = target === NOWHERE ? runner.head : target;
    if (target !== NOWHERE && !this.isOpen(target, this.move)) return true;
    for (const other of this.runners) if (other !== runner && targets[other.index] === head) return true;
    for (const { cell } of this.hunters) if (cell === head) return true;
    return false;
  }

  #takeOff({ trail, end, length }: Runner, target: number): void {
    for (let place = end - length + 1; place <= end; place++) this.#write(trail[place] ?? NOWHERE, 0);
    for (const hunter of this.hunters) if (hunter.cell === target) hunter.cell = NOWHERE;
  }

  #lay(view: SnakeView, index: number): Runner {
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
