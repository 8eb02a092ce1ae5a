import type { Controls, Share } from "./controls.ts";
import { followGamepads } from "./gamepad.ts";
import { followKeyboard } from "./keyboard.ts";
import { followSwipes } from "./swipe.ts";

/** Returns a clean-up function, which releases every held direction. */
export function followDevices(controls: Controls, share: Share = "all"): () => void {
  const teardowns = [followKeyboard(controls, share), followGamepads(controls, share)];
  if (share !== "second") teardowns.push(followSwipes(controls));
  return () => teardowns.forEach((teardown) => teardown());
}
