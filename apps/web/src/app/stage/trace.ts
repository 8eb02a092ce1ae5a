import type { Frame } from "@zmeika/client";
import type { Stage, StageOptions } from "../../scene/stage.ts";

const TRACING = new URLSearchParams(location.search).has("trace");

/** With `?trace` in the address, announces each frame once it is drawn. The benchmarks time the page by this. */
export function traceFrame(
  frame: Frame,
  { quality, shot, orbit }: StageOptions,
  { isSettled, pixelOf }: Stage,
): void {
  if (TRACING)
    dispatchEvent(
      new CustomEvent("zmeika:frame", { detail: { ...frame, quality, shot, orbit, isSettled, pixelOf } }),
    );
}
