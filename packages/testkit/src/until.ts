import { setTimeout as sleep } from "node:timers/promises";

type Truthy<Value> = Exclude<Value, false | null | undefined>;

/** Waits for a truthy value and returns it. The limit only stops a failed test from hanging. */
export async function until<Value>(
  read: () => Value | Promise<Value>,
  what = read.toString(),
  limitMs = 45_000,
): Promise<Truthy<Value>> {
  const deadline = performance.now() + limitMs;
  for (let pause = 0; performance.now() < deadline; pause = Math.min(pause + 1, 50)) {
    const value = await read();
    if (value) return value as Truthy<Value>;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
