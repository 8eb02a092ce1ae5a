import { seededRandom } from "@zmeika/rules";

/** Returns the `Math.random` that a module gets in an offline game. */
export function moduleRandom(seed: number): () => number {
  const random = seededRandom(seed);
  return () => random.below(2 ** 32) / 2 ** 32;
}
