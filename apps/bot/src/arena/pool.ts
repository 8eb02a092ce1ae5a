import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Contest, Fixture, PlayedGame } from "./play-game.ts";

/** Hands each fixture to the next free thread. Results come in no particular order. */
export async function playOnThreads(
  contest: Contest,
  fixtures: readonly Fixture[],
  { dist, threads }: { readonly dist: URL; readonly threads: number },
  onResult: (result: PlayedGame, fixture: Fixture) => Promise<void>,
): Promise<void> {
  const queue = fixtures.values();
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL("arena-worker.js", dist), { workerData: contest });
    for (const fixture of queue) {
      worker.postMessage(fixture);
      const [result] = (await once(worker, "message")) as [PlayedGame];
      await onResult(result, fixture);
    }
    // It ends by itself, so that what its brains printed is not cut off.
    worker.postMessage(null);
    await once(worker, "exit");
  };
  await Promise.all(Array.from({ length: Math.min(threads, fixtures.length) }, work));
}
