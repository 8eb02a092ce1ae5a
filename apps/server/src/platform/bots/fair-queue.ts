interface Line<Job> {
  readonly jobs: Job[];
  usedMs: number;
}

/** Serves whichever owner has had least time, so that one with many or slow jobs delays only itself. */
export class FairQueue<Job> {
  readonly #lines = new Map<string, Line<Job>>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(owner: string, job: Job): void {
    // A newcomer starts level with the others: time that it did not want is no credit.
    const line = this.#lines.get(owner) ?? { jobs: [], usedMs: this.#leastServed()?.[1].usedMs ?? 0 };
    this.#lines.set(owner, line);
    line.jobs.push(job);
    this.#size++;
  }

  /** `run` returns the milliseconds that the job took. */
  serve(run: (job: Job) => number): void {
    const [owner, line] = this.#leastServed() ?? [];
    const job = line?.jobs.shift();
    if (owner === undefined || !line || job === undefined) return;
    this.#size--;
    line.usedMs += run(job);
    if (line.jobs.length === 0) this.#lines.delete(owner);
  }

  #leastServed(): [string, Line<Job>] | undefined {
    let least: [string, Line<Job>] | undefined;
    for (const entry of this.#lines) if (!least || entry[1].usedMs < least[1].usedMs) least = entry;
    return least;
  }
}
