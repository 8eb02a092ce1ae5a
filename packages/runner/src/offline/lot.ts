import type { Fixture, Plan } from "@zmeika/competition";
import { sha256Of } from "../drivers/disguised.ts";

export function hashOf(...parts: unknown[]): string {
  return sha256Of(JSON.stringify(parts)).slice(0, 16);
}

/**
 * The lot depends only on the seed and the names, so the order in which the entrants were given changes nothing. A
 * plain round robin of duels needs no lot, because all have the same rivals.
 */
export function drawn<Each extends { readonly name: string }>(
  plan: Omit<Plan, "absent">,
  list: readonly Each[],
  seed: number,
): readonly Each[] {
  if (plan.format === "round-robin" && plan.seats === 2 && plan.finalists === 0) return list;
  return list.toSorted((a, b) => (hashOf(seed, a.name) < hashOf(seed, b.name) ? -1 : 1));
}

export function gameSeedOf(seed: number, { stage, round, deal }: Fixture): number {
  return parseInt(hashOf(seed, stage, round, deal).slice(0, 8), 16) >>> 1;
}
