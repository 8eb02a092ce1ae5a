import { followKeyDown, isKeptBy, isShortcut, KEEPS_KEYS, TYPING } from "../../input/keys.ts";
import type { Viewer } from "./viewer.ts";

const KEYS: Readonly<Record<string, (viewer: Viewer) => void>> = {
  Space: (viewer) => viewer.toggle(),
  ArrowLeft: (viewer) => viewer.step(-1),
  ArrowRight: (viewer) => viewer.step(1),
  ArrowUp: (viewer) => viewer.shiftSpeed(1),
  ArrowDown: (viewer) => viewer.shiftSpeed(-1),
  Home: (viewer) => viewer.scrubTo(0),
  KeyC: (viewer) => viewer.jumpTo(viewer.crashes),
  KeyF: (viewer) => viewer.jumpTo(viewer.notes?.faults ?? []),
  KeyI: (viewer) => viewer.toggleInspecting(),
  End: (viewer) => viewer.scrubTo(viewer.replay.lastTick),
};

/** Returns a selector for the controls that use this key themselves while they have the focus. */
function ownersOf(code: string): string {
  if (code === "Space") return "dialog, button";
  if (code === "Escape") return TYPING;
  return code.startsWith("Key") ? "dialog" : "dialog, input, .inspector ul";
}

/** Returns a clean-up function. */
export function followReplayKeys(viewer: Viewer, close: () => void): () => void {
  return followKeyDown((event) => {
    const { code, repeat } = event;
    const act = code === "Escape" ? close : KEYS[code];
    if (!act || isShortcut(event) || isKeptBy(event, `${ownersOf(code)}, ${KEEPS_KEYS}`)) return;
    event.preventDefault();
    if (!repeat || !["Space", "KeyI", "Escape"].includes(code)) act(viewer);
  });
}
