import { huntersMoveOn } from "@zmeika/rules";
import { type Board, NEVER, NOWHERE, type BoardSnake } from "./board.ts";

/** Finds the cells that a snake can reach before any hunter. */
export class SafeGround {
  /** The move on which the snake can reach the apple through safe cells, or `NEVER`. */
  appleOn = NEVER;
  readonly #board: Board;
  readonly #caughtOn: Int16Array;
  readonly #seen: Uint8Array;
  readonly #queue: Uint16Array;

  constructor(board: Board) {
    this.#board = board;
    this.#caughtOn = new Int16Array(board.size);
    this.#seen = new Uint8Array(board.size);
    this.#queue = new Uint16Array(board.size);
  }

  /** Returns the number of safe cells. */
  measure({ head, busyUntil }: BoardSnake): number {
    const board = this.#board;
    const { freeOn, steps, apple } = board;
    const caughtOn = this.#spreadHunters();
    const seen = this.#seen.fill(0);
    const queue = this.#queue;
    let end = 1;
    queue[0] = head;
    seen[head] = 1;
    this.appleOn = NEVER;
    for (let move = busyUntil + 1, read = 0; read < end; move++) {
      for (const layerEnd = end; read < layerEnd; read++) {
        for (const step of steps) {
          const cell = (queue[read] ?? 0) + step;
          if (seen[cell] === 1 || (freeOn[cell] ?? NEVER) > move || (caughtOn[cell] ?? 0) <= move) continue;
          if (cell === apple) this.appleOn = move;
          seen[cell] = 1;
          queue[end++] = cell;
        }
      }
    }
    board.work += end;
    return end - 1;
  }

  #spreadHunters(): Int16Array {
    const board = this.#board;
    const { freeOn, steps, hunters, view } = board;
    const caughtOn = this.#caughtOn.fill(NEVER);
    const queue = this.#queue;
    let lastRest = board.move;
    for (const { cell, restsUntil } of hunters) {
      caughtOn[cell] = 0;
      lastRest = Math.max(lastRest, restsUntil);
    }
    let end = 0;
    for (let move = board.move + 1, read = 0; read < end || move <= lastRest + 1; move++) {
      for (const { cell, restsUntil } of hunters)
        if (cell !== NOWHERE && move === Math.max(board.move, restsUntil) + 1) queue[end++] = cell;
      if (!huntersMoveOn(view.tick + move)) continue;
      for (const layerEnd = end; read < layerEnd; read++) {
        for (const step of steps) {
          const cell = (queue[read] ?? 0) + step;
          if (caughtOn[cell] !== NEVER || (freeOn[cell] ?? NEVER) > move) continue;
          caughtOn[cell] = move;
          queue[end++] = cell;
        }
      }
    }
    board.work += end;
    return caughtOn;
  }
}
