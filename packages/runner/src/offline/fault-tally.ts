import { MAX_FAULT_KINDS } from "../drivers/driver.ts";

export interface FaultKind {
  readonly fault: string;
  readonly count: number;
  /** The fault first happened on this tick. */
  readonly tick: number;
  readonly game?: number;
}

const OTHERS = "other faults";

/** A FaultTally counts faults by their text. After the first few kinds, all other kinds are counted together. */
export class FaultTally {
  readonly #kinds = new Map<string, FaultKind>();

  get kinds(): FaultKind[] {
    return [...this.#kinds.values()];
  }

  get total(): number {
    return this.kinds.reduce((sum, { count }) => sum + count, 0);
  }

  add(kind: FaultKind): void {
    const fault = this.#kinds.has(kind.fault) || this.#kinds.size < MAX_FAULT_KINDS ? kind.fault : OTHERS;
    const known = this.#kinds.get(fault);
    this.#kinds.set(fault, { ...(known ?? kind), fault, count: (known?.count ?? 0) + kind.count });
  }
}
