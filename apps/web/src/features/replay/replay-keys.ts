import { followKeyDown, isKeptBy, isShortcut, KEEPS_KEYS } from "../../input/keys.ts";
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

/** A focused control keeps the keys that it uses itself. Returns a clean-up function. */
export function followReplayKeys(viewer: Viewer, close: () => void): () => void {
  return followKeyDown((event) => {
    const { code, repeat } = event;
    const act = code === "Escape" ? close : KEYS[code];
    const owners =
      code === "Space"
        ? "dialog, button"
        : /^(Key|Escape)/.test(code)
          ? "dialog"
          : "dialog, input, .inspector ul";
    if (!act || isShortcut(event) || isKeptBy(event, `${owners}, ${KEEPS_KEYS}`)) return;
    event.preventDefault();
    if (!repeat || !["Space", "KeyI", "Escape"].includes(code)) act(viewer);
  });
}
