import type { Controls } from "./controls.ts";
import { followGamepads } from "./gamepad.ts";
import { followKeyboard } from "./keyboard.ts";
import { followSwipes } from "./swipe.ts";

/** Returns its teardown, which releases all that is held. */
export function followDevices(controls: Controls): () => void {
  const teardowns = [followKeyboard(controls), followSwipes(controls), followGamepads(controls)];
  return () => teardowns.forEach((teardown) => teardown());
}
