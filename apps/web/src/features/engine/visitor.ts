import { signal } from "@preact/signals";
import type { Brain } from "./brain.ts";

export const VISIT = "visit";

/** Holds somebody else's code, which the workshop shows and runs but does not change. */
export const visited = signal<Brain | null>(null);

export function visit(brain: Brain): void {
  visited.value = brain;
  location.hash = `#/workshop/${VISIT}`;
}
