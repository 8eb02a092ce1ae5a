import type { VNode } from "preact";

/** Draws a line along the bottom of its parent, for a share from 0 to 1. The parent's `--gauge` sets its colour. */
export function Gauge({ share }: { share: number }): VNode {
  // A scaled line would need a new shader for its soft edge, and freeze a match's first second.
  return <span class="gauge" style={{ width: `${100 * Math.min(1, share)}%` }} />;
}
