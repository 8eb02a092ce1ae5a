import { signal } from "@preact/signals";
import type { Insets } from "../../scene/stage.ts";

/** How much of the canvas the current screen covers. */
export const insets = signal<Insets>({ top: 0, right: 0, bottom: 0, left: 0 });

/** Reports whether the player wants less motion, now and when that changes. Returns its teardown. */
export function followReducedMotion(report: (reduced: boolean) => void): () => void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const onChange = (): void => report(query.matches);
  query.addEventListener("change", onChange);
  onChange();
  return () => query.removeEventListener("change", onChange);
}
