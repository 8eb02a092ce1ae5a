import { once } from "node:events";
import { Worker } from "node:worker_threads";

export interface Pool {
  /** The script answers each job with one message, and ends when it receives null. */
  readonly script: URL;
  readonly workerData: unknown;
  readonly threads: number;
  /** This signal cancels the running jobs, and no more results follow. */
  readonly signal?: AbortSignal;
}

/** Gives each job to the next free thread, and yields each result with its job's index as soon as it is ready. */
export async function* asTheyFinish<Result>(
  { script, workerData, threads, signal }: Pool,
  jobs: readonly object[],
): AsyncGenerator<[index: number, result: Result]> {
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) },
    () => new Worker(script, { workerData }),
  );
  const queue = jobs.entries();
  const busy = new Map<Worker, Promise<[Worker, number, Result]>>();
  const exits: Promise<unknown>[] = [];
  const feed = (worker: Worker): void => {
    const [index, job] = queue.next().value ?? [];
    worker.postMessage(job ?? null);
    busy.delete(worker);
    // The thread ends by itself, so that the output of its brains is not cut off.
    if (index === undefined) exits.push(once(worker, "exit"));
    else
      busy.set(
        worker,
        once(worker, "message", { signal }).then(([result]) => [worker, index, result as Result]),
      );
    // A failure is either handled where the results are awaited, or no longer matters.
    busy.get(worker)?.catch(() => undefined);
  };
  try {
    workers.forEach(feed);
    while (busy.size > 0) {
      const [worker, index, result] = await Promise.race(busy.values());
      feed(worker);
      yield [index, result];
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await Promise.all([...exits, ...[...busy.keys()].map((worker) => worker.terminate())]);
  }
}

/** Yields the results in the order of the jobs, so that a run which stops early is the same on any number of threads. */
export async function* inOrder<Result>(pool: Pool, jobs: readonly object[]): AsyncGenerator<Result> {
  const early = new Map<number, Result>();
  let next = 0;
  for await (const [index, result] of asTheyFinish<Result>(pool, jobs)) {
    early.set(index, result);
    for (; early.has(next); early.delete(next++)) yield early.get(next) as Result;
  }
}
