export interface BoardHunter {
  cell: number;
  readonly restsUntil: number;
}

/** The part of a `Board` that the hunters need. */
interface HunterBoard {
  readonly size: number;
  readonly steps: readonly number[];
  readonly freeOn: Int16Array;
  readonly move: number;
  readonly hunters: readonly BoardHunter[];
  readonly runners: readonly Readonly<Record<"index" | "head" | "busyUntil" | "crashedOn", number>>[];
  work: number;
  isOpen(cell: number, move: number): boolean;
}

const UNSEEN = -1;
const BLOCKED = -2;

/** Moves a board's hunters by the game's rules, after the snakes have chosen their targets. */
export class HunterSteps {
  readonly #board: HunterBoard;
  readonly #distance: Int16Array;
  readonly #queue: Uint16Array;

  constructor(board: HunterBoard) {
    this.#board = board;
    this.#distance = new Int16Array(board.size);
    this.#queue = new Uint16Array(board.size);
  }

  take(targets: ArrayLike<number>): void {
    for (const hunter of this.#board.hunters)
      if (hunter.cell > 0 && this.#board.move > hunter.restsUntil)
        hunter.cell += this.#stepOf(hunter, targets);
  }

  /** Floods outwards from the moving heads until the flood reaches the hunter. */
  #stepOf(hunter: BoardHunter, targets: ArrayLike<number>): number {
    const board = this.#board;
    const { freeOn, move, steps } = board;
    const distance = this.#distance.fill(UNSEEN);
    const queue = this.#queue;
    let end = 0;
    for (const other of board.hunters) if (other !== hunter) distance[other.cell] = BLOCKED;
    for (const { index, head, busyUntil, crashedOn } of board.runners) {
      const target = targets[index] ?? 0;
      // A snake that the search does not follow would move in the real game, so it still attracts hunters.
      const isLeftBehind = target === 0 && busyUntil < move && crashedOn === 0;
      const prey = isLeftBehind ? head : target;
      if (distance[prey] !== UNSEEN || !(isLeftBehind || board.isOpen(prey, move))) continue;
      distance[prey] = 0;
      queue[end++] = prey;
    }
    for (let read = 0; read < end && distance[hunter.cell] === UNSEEN; read++) {
      const from = queue[read] ?? 0;
      for (const step of steps) {
        const cell = from + step;
        if (distance[cell] !== UNSEEN || (freeOn[cell] ?? 0) > move) continue;
        distance[cell] = (distance[from] ?? 0) + 1;
        queue[end++] = cell;
      }
    }
    board.work += end;
    const left = distance[hunter.cell] ?? UNSEEN;
    return left > 0 ? (steps.find((step) => distance[hunter.cell + step] === left - 1) ?? 0) : 0;
  }
}
