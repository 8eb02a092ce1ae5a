import { NEVER } from "@zmeika/rules";
import type { Trail } from "./trail.ts";

/**
 * A Hamiltonian cycle. Each cell has one bit set for each of the two directions in which the cell is linked. On a
 * field with an odd number of cells, the cycle leaves one cell out.
 */
export type Cycle = Uint8Array;

const WORK_AN_AUGMENTING_STEP = 10;
/** This table gives the number of links for each combination of a cell's bits. */
const LINK_COUNTS = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

export function isLinked({ steps }: Trail, cycle: Cycle, from: number, to: number): boolean {
  return ((cycle[from] ?? 0) & (1 << steps.indexOf(to - from))) !== 0;
}

/** Lists the cells of the loop through `start`, in the direction away from `behind`. `start` comes last. */
export function lap({ steps }: Trail, cycle: Cycle, start: number, behind?: number): number[] {
  const cells = [];
  let back = behind === undefined ? 0 : 1 << steps.indexOf(behind - start);
  let cell = start;
  do {
    const side = 31 - Math.clz32((cycle[cell] ?? 0) & ~back);
    cell += steps[side] ?? 0;
    back = 1 << (side ^ 2);
    cells.push(cell);
  } while (cell !== start);
  return cells;
}

/**
 * Finds a cycle that contains the body, by making small changes to `former`. It sometimes misses a cycle that
 * exists, but it always succeeds if `former` already contains the body.
 */
export function cycleThrough(trail: Trail, tailOn: number, former?: Cycle): Cycle | undefined {
  const repair = new Repair(trail, tailOn, former);
  trail.work += trail.area;
  repair.layBody();
  return repair.linkAll() && repair.mergeLoops() ? repair.links : undefined;
}

class Repair {
  readonly links: Uint8Array;
  readonly #trail: Trail;
  readonly #tailOn: number;

  constructor(trail: Trail, tailOn: number, former?: Cycle) {
    this.#trail = trail;
    this.#tailOn = tailOn;
    const size = trail.opensOn.length;
    this.links = former?.length === size ? former.slice() : new Uint8Array(size);
  }

  /** Links the body's cells, and cuts the links that are in the way. */
  layBody(): void {
    const { cells, steps } = this.#trail;
    for (let index = this.#tailOn; index < cells.length; index++) {
      const from = cells[index - 1] ?? 0;
      const to = cells[index] ?? 0;
      const side = steps.indexOf(to - from);
      if (this.#has(from, side)) continue;
      this.#loosen(from);
      this.#loosen(to);
      this.#toggle(from, to);
    }
  }

  /** Gives every cell two links, so that the field is covered with loops. Graph theory calls this a 2-factor. */
  linkAll(): boolean {
    const { area, opensOn } = this.#trail;
    // Each link joins an even cell to an odd one, and there are never more even cells than odd.
    for (let cell = 0; cell < opensOn.length; cell += 2)
      while (this.#lacksLink(cell)) if (!this.#augment(cell)) return false;
    return area % 2 === 0 || this.#leaveOneOut();
  }

  /** Joins each loop to the snake's loop where two of their links lie side by side. */
  mergeLoops(): boolean {
    const trail = this.#trail;
    const isJoined = new Uint8Array(this.links.length);
    let apart = trail.area - (trail.area % 2);
    const join = (start: number): void => {
      const cells = lap(trail, this.links, start);
      for (const cell of cells) isJoined[cell] = 1;
      apart -= cells.length;
    };
    join(trail.head);
    for (let before = Infinity; apart > 0 && apart < before;) {
      before = apart;
      for (let cell = 0; cell < isJoined.length && apart > 0; cell++) {
        if (isJoined[cell] || !this.links[cell]) continue;
        const square = this.#squareAt(cell, isJoined);
        if (!square) continue;
        join(cell);
        square.forEach((corner, index) => this.#toggle(corner, square[(index + 1) % 4] ?? 0));
      }
    }
    return apart === 0;
  }

  /** Finds a square with a link of this cell on one side and a loose link of the joined loop on the opposite side. */
  #squareAt(cell: number, isJoined: Uint8Array): number[] | undefined {
    const { steps } = this.#trail;
    for (let side = 0; side < 4; side++) {
      if (!this.#has(cell, side)) continue;
      const along = steps[side] ?? 0;
      for (const across of steps) {
        const beside = cell + across;
        if (isJoined[beside] && this.#isLoose(beside, side))
          return [cell, cell + along, beside + along, beside];
      }
    }
    return undefined;
  }

  /** On a field with an odd number of cells, two link ends are left over. Both must belong to the same free cell. */
  #leaveOneOut(): boolean {
    const { steps } = this.#trail;
    const spare = this.links.findIndex(
      (_, cell) => this.#lacksLink(cell) && this.#trail.opening(cell) < this.#tailOn,
    );
    if (spare < 0) return false;
    const step = steps.find((_, side) => this.#has(spare, side));
    this.#loosen(spare);
    return step === undefined || this.#augment(spare + step, spare);
  }

  /** Finds an augmenting path, which adds and removes links in turn, to the nearest other cell that lacks a link. */
  #augment(start: number, shunned = 0): boolean {
    const { steps, opensOn } = this.#trail;
    const cameFrom = new Map([[start, 0]]).set(shunned, 0);
    const queue = [start];
    for (const from of queue) {
      this.#trail.work += WORK_AN_AUGMENTING_STEP;
      for (let side = 0; side < 4; side++) {
        const to = from + (steps[side] ?? 0);
        if (opensOn[to] === NEVER || this.#has(from, side) || cameFrom.has(to)) continue;
        cameFrom.set(to, from);
        if (this.#lacksLink(to)) {
          for (let cell = to; cell !== start; cell = cameFrom.get(cell) ?? start)
            this.#toggle(cell, cameFrom.get(cell) ?? start);
          return true;
        }
        for (let cut = 0; cut < 4; cut++) {
          const next = to + (steps[cut] ?? 0);
          if (!this.#isLoose(to, cut) || cameFrom.has(next)) continue;
          cameFrom.set(next, to);
          queue.push(next);
        }
      }
    }
    return false;
  }

  #has(cell: number, side: number): boolean {
    return ((this.links[cell] ?? 0) & (1 << side)) !== 0;
  }

  #lacksLink(cell: number): boolean {
    return (LINK_COUNTS[this.links[cell] ?? 0] ?? 0) < 2 && this.#trail.opening(cell) !== NEVER;
  }

  /** A link is loose if the body does not lie along it. */
  #isLoose(cell: number, side: number): boolean {
    if (!this.#has(cell, side)) return false;
    const here = this.#trail.opening(cell);
    const there = this.#trail.opening(cell + (this.#trail.steps[side] ?? 0));
    return Math.min(here, there) < this.#tailOn || Math.abs(here - there) !== 1;
  }

  #loosen(cell: number): void {
    this.#trail.steps.forEach((step, side) => {
      if (this.#isLoose(cell, side)) this.#toggle(cell, cell + step);
    });
  }

  #toggle(from: number, to: number): void {
    const side = this.#trail.steps.indexOf(to - from);
    this.links[from] = (this.links[from] ?? 0) ^ (1 << side);
    this.links[to] = (this.links[to] ?? 0) ^ (1 << (side ^ 2));
  }
}
