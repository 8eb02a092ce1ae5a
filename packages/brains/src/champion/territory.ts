import { type Board, NEVER, type BoardSnake } from "./board.ts";

/** A cell is marked as taken by storing this number plus the move on which the cell is reached. */
const TAKEN = NEVER + 1;
/** Each snake's cells are also counted move by move, up to this many moves ahead. */
const NEAR = 8;

type Source = Pick<BoardSnake, "head" | "busyUntil" | "crashedOn">;

/** Floods from all heads at once, to find which snake reaches each cell first. A set of snakes is a bit mask. */
export class Territory {
  /** The number of cells that any snake reaches. */
  total = 0;
  /** For each set of snakes, this counts the cells that exactly those snakes reach first. */
  readonly #cells = new Uint16Array(16);
  /** For each of the next moves and each snake, this counts the cells that the snake has reached by then. */
  readonly #cellsByMove = new Uint16Array(4 * (NEAR + 1));
  readonly #board: Board;
  readonly #state: Int16Array;
  readonly #owners: Uint8Array;
  readonly #queue: Uint16Array;

  constructor(board: Board) {
    this.#board = board;
    this.#state = new Int16Array(board.size);
    this.#owners = new Uint8Array(board.size);
    this.#queue = new Uint16Array(board.size + 4);
  }

  /** Returns the move on which the cell is first reached, or `NEVER`. */
  reachedOn(cell: number): number {
    const state = this.#state[cell] ?? 0;
    return state >= TAKEN ? state - TAKEN : NEVER;
  }

  /** Returns the number of moves from each cell to `cell`, or `NEVER`. Walls count, but bodies do not. */
  distancesTo(cell: number): Int16Array {
    const { freeOn } = this.#board;
    const distances = new Int16Array(freeOn.length);
    for (let at = 0; at < freeOn.length; at++) if ((freeOn[at] ?? 0) >= NEVER) distances[at] = NEVER;
    this.flood([{ head: cell, busyUntil: 0, crashedOn: 0 }], distances);
    for (let at = 0; at < freeOn.length; at++) distances[at] = at === cell ? 0 : this.reachedOn(at);
    return distances;
  }

  ownersOf(cell: number): number {
    return this.reachedOn(cell) === NEVER ? 0 : (this.#owners[cell] ?? 0);
  }

  /** Counts the cells that this snake reaches before all others. */
  cellsOf(index: number): number {
    return (this.#cells[1 << index] ?? 1) - 1;
  }

  /** Counts the cells that this snake reaches first within `moves` moves. `moves` is at most 8. */
  cellsWithin(index: number, moves: number): number {
    return Math.max(0, (this.#cellsByMove[4 * moves + index] ?? 0) - 1);
  }

  /** Floods from the heads, unless other sources are given. `freeOn` has the same form as on the board. */
  flood(runners: readonly Source[] = this.#board.runners, freeOn = this.#board.freeOn): void {
    const { stride, move: now } = this.#board;
    const state = this.#state;
    const owners = this.#owners;
    const queue = this.#queue;
    const cells = this.#cells.fill(0);
    const cellsByMove = this.#cellsByMove;
    state.set(freeOn);
    let lastStart = now + NEAR;
    for (const { head, busyUntil, crashedOn } of runners) {
      if (crashedOn > 0) continue;
      state[head] = NEVER;
      lastStart = Math.max(lastStart, busyUntil);
    }

    let read = 0;
    let end = 0;
    for (let move = now; read < end || move <= lastStart; move++) {
      for (let index = 0; move <= lastStart && index < runners.length; index++) {
        const runner = runners[index];
        if (runner?.crashedOn !== 0 || Math.max(runner.busyUntil, now) !== move) continue;
        owners[runner.head] = 1 << index;
        queue[end++] = runner.head;
      }
      const next = move + 1;
      const taken = TAKEN + next;
      // The loop over the four sides is unrolled, because the champion spends most of its time here.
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
      for (let index = 0; move - now <= NEAR && index < runners.length; index++)
        cellsByMove[4 * (move - now) + index] = cells[1 << index] ?? 0;
    }
    this.total = end;
    this.#board.work += end;
  }
}
