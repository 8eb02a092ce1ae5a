/** A server clock that moves only when it is told to. */
export class HandClock {
  #now = 0;
  readonly #tasks = new Set<{ time: number; task: () => void }>();

  now(): number {
    return this.#now;
  }

  at(time: number, task: () => void): () => void {
    const entry = { time, task };
    this.#tasks.add(entry);
    return () => void this.#tasks.delete(entry);
  }

  get waiting(): number {
    return this.#tasks.size;
  }

  /** Moves the clock forward and runs the tasks that become due. Each task runs `lateness` after its time. */
  advance(ms: number, lateness = 0): void {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#tasks].sort((a, b) => a.time - b.time);
      if (!next || next.time > end + 1e-6) break;
      this.#tasks.delete(next);
      this.#now = Math.max(this.#now, next.time + lateness);
      next.task();
    }
    this.#now = Math.max(this.#now, end);
  }
}
