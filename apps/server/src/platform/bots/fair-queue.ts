interface OwnerQueue<Job> {
  readonly jobs: Job[];
  usedMs: number;
}

/** Serves the owner who has used the least time, so that an owner with many or slow jobs delays nobody else. */
export class FairQueue<Job> {
  readonly #queues = new Map<string, OwnerQueue<Job>>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  add(owner: string, job: Job): void {
    // A new owner starts with the lowest used time of the others, so that idle time earns no advantage.
    const queue = this.#queues.get(owner) ?? { jobs: [], usedMs: this.#leastServed()?.[1].usedMs ?? 0 };
    this.#queues.set(owner, queue);
    queue.jobs.push(job);
    this.#size++;
  }

  /** `run` returns the milliseconds that the job took. */
  serve(run: (job: Job) => number): void {
    const [owner, queue] = this.#leastServed() ?? [];
    const job = queue?.jobs.shift();
    if (owner === undefined || !queue || job === undefined) return;
    this.#size--;
    queue.usedMs += run(job);
    if (queue.jobs.length === 0) this.#queues.delete(owner);
  }

  #leastServed(): [string, OwnerQueue<Job>] | undefined {
    let least: [string, OwnerQueue<Job>] | undefined;
    for (const entry of this.#queues) if (!least || entry[1].usedMs < least[1].usedMs) least = entry;
    return least;
  }
}
