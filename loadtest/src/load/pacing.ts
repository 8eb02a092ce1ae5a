import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts `count` tasks, at most `perSecond` each second and `atOnce` at a time, so that a slow server is not
 * flooded with joins.
 */
export async function paced(
  { count, perSecond, atOnce }: { count: number; perSecond: number; atOnce: number },
  task: (index: number) => Promise<void>,
  givenUp = (): boolean => false,
): Promise<void> {
  const began = performance.now();
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count && !givenUp()) {
      const index = next++;
      await sleep(Math.max(0, began + (index / perSecond) * 1000 - performance.now()));
      await task(index);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}

/** Resolves with whether the condition became true in time. */
export async function waitFor(condition: () => boolean, seconds: number): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!condition() && performance.now() < deadline) await sleep(100);
  return condition();
}
