import { type Board, NEVER, NOWHERE } from "./board.ts";

/** Added to the move on which a cell is reached, it marks the cell as taken. */
const TAKEN = NEVER + 1;

/** Floods from all heads at once, to find who gets where first. A set of snakes is a mask of their indexes. */
export class Ground {
  /** For each set of snakes, the cells that just they reach first. */
  readonly cells = new Uint16Array(16);
  total = 0;
  readonly #own: number;
  /** Our cells after each of the first moves from the board's present one. */
  readonly #ownByMove = new Uint16Array(9);
  /** For each snake, the cell that it starts from, or `NOWHERE`, and the move after which it does. */
  readonly #starts = new Uint16Array(4);
  readonly #startsAfter = new Int16Array(4);
  readonly #board: Board;
  readonly #state: Int16Array;
  readonly #owners: Uint8Array;
  readonly #queue: Uint16Array;

  constructor(board: Board, ownIndex: number) {
    this.#board = board;
    this.#own = 1 << ownIndex;
    this.#state = new Int16Array(board.size);
    this.#owners = new Uint8Array(board.size);
    this.#queue = new Uint16Array(board.size + 4);
  }

  /** The move on which the cell is first reached, or `NEVER`. */
  reachedOn(cell: number): number {
    const state = this.#state[cell] ?? 0;
    return state >= TAKEN ? state - TAKEN : NEVER;
  }

  ownersOf(cell: number): number {
    return this.reachedOn(cell) === NEVER ? 0 : (this.#owners[cell] ?? 0);
  }

  /** How many cells we alone reach within so many moves, up to 8. */
  ownWithin(moves: number): number {
    return (this.#ownByMove[moves] ?? 1) - 1;
  }

  /** How many cells that snake alone reaches first. */
  cellsOf(index: number): number {
    return (this.cells[1 << index] ?? 1) - 1;
  }

  /** From where the snakes are, but for the one whose index is `displaced`, which starts from `place`. */
  spread(displaced = -1, place = NOWHERE): void {
    const starts = this.#starts;
    const startsAfter = this.#startsAfter;
    const { stride, freeOn } = this.#board;
    const state = this.#state;
    const owners = this.#owners;
    const queue = this.#queue;
    const cells = this.cells.fill(0);
    const ownByMove = this.#ownByMove;
    state.set(freeOn);
    let first = NEVER;
    let last = 0;
    for (const { index, head, busyUntil, crashedOn } of this.#board.runners) {
      const start = (starts[index] = index === displaced ? place : crashedOn > 0 ? NOWHERE : head);
      const after = (startsAfter[index] = Math.max(busyUntil, this.#board.move));
      if (start === NOWHERE) continue;
      state[start] = NEVER;
      first = Math.min(first, after);
      last = Math.max(last, after);
    }

    let read = 0;
    let end = 0;
    for (let move = first; read < end || move <= last; move++) {
      for (let index = 0; move <= last && index < 4; index++) {
        const start = starts[index] ?? NOWHERE;
        if (start === NOWHERE || startsAfter[index] !== move) continue;
        owners[start] = 1 << index;
        queue[end++] = start;
      }
      const next = move + 1;
      const taken = TAKEN + next;
      // Written out for each side, since most of the champion's time is spent here.
      for (const layerEnd = end; read < layerEnd; read++) {
        const from = queue[read] ?? 0;
        const set = owners[from] ?? 0;
        cells[set] = (cells[set] ?? 0) + 1;
        let cell = from - stride;
        let held = state[cell] ?? NEVER;
        if (held <= next) {
          state[cell] = taken;
          owners[cell] = set;
          queue[end++] = cell;
        } else if (held === taken) owners[cell] = (owners[cell] ?? 0) | set;
        held = state[(cell = from + 1)] ?? NEVER;
        if (held <= next) {
          state[cell] = taken;
          owners[cell] = set;
          queue[end++] = cell;
        } else if (held === taken) owners[cell] = (owners[cell] ?? 0) | set;
        held = state[(cell = from + stride)] ?? NEVER;
        if (held <= next) {
          state[cell] = taken;
          owners[cell] = set;
          queue[end++] = cell;
        } else if (held === taken) owners[cell] = (owners[cell] ?? 0) | set;
        held = state[(cell = from - 1)] ?? NEVER;
        if (held <= next) {
          state[cell] = taken;
          owners[cell] = set;
          queue[end++] = cell;
        } else if (held === taken) owners[cell] = (owners[cell] ?? 0) | set;
      }
      const ahead = move - this.#board.move;
      if (ahead >= 0 && ahead < ownByMove.length) ownByMove.fill(cells[this.#own] ?? 0, ahead);
    }
    this.total = end;
    this.#board.work += end;
  }
}
