import { once } from "node:events";
import { Worker } from "node:worker_threads";

/**
 * Hands each job to the next free thread, and yields the results in the order of the jobs, so that a run which stops
 * early is the same on any number of threads. The script answers each job with one message, and ends on null.
 */
export async function* onThreads<Result>(
  script: URL,
  workerData: unknown,
  jobs: readonly object[],
  threads: number,
): AsyncGenerator<Result> {
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) },
    () => new Worker(script, { workerData }),
  );
  const results = new Map<number, Result>();
  const queue = jobs.entries();
  let isWanted = true;
  let onResult = (): void => undefined;
  const work = async (worker: Worker): Promise<void> => {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      results.set(index, ((await once(worker, "message")) as [Result])[0]);
      onResult();
      if (!isWanted) break;
    }
    // It ends by itself, so that what its brains printed is not cut off.
    worker.postMessage(null);
    await once(worker, "exit");
  };
  const working = Promise.all(workers.map(work));
  try {
    for (const index of jobs.keys()) {
      while (!results.has(index))
        await new Promise<void>((resolve, reject) => {
          onResult = resolve;
          working.catch(reject);
        });
      yield results.get(index) as Result;
      results.delete(index);
    }
  } finally {
    isWanted = false;
    await working;
  }
}
