import { followKeyDown, isKeptBy, isShortcut, KEEPS_KEYS, TYPING } from "../../input/keys.ts";
import type { Viewer } from "./viewer.ts";

type Keys = Readonly<Record<string, (viewer: Viewer) => void>>;

const MOVING_KEYS: Keys = {
  Space: (viewer) => viewer.toggle(),
  ArrowLeft: (viewer) => viewer.step(-1),
  ArrowRight: (viewer) => viewer.step(1),
  Home: (viewer) => viewer.scrubTo(0),
  End: (viewer) => viewer.scrubTo(viewer.replay.lastTick),
};

const REPLAY_KEYS: Keys = {
  ArrowUp: (viewer) => viewer.shiftSpeed(1),
  ArrowDown: (viewer) => viewer.shiftSpeed(-1),
  KeyC: (viewer) => viewer.jumpTo(viewer.crashes),
  KeyF: (viewer) => viewer.jumpTo(viewer.notes?.faults ?? []),
  KeyI: (viewer) => viewer.toggleInspecting(),
};

/** Returns a selector for the controls that use this key themselves while they have the focus. */
function ownersOf(code: string): string {
  if (code === "Space") return "dialog, button";
  if (code === "Escape") return TYPING;
  return /^(Key|Digit)/.test(code) ? "dialog" : "dialog, input, .inspector ul";
}

/** Returns a clean-up function. */
export function followReplayKeys(viewer: Viewer, close: () => void, moreKeys = REPLAY_KEYS): () => void {
  return followKeyDown((event) => {
    const { code, repeat } = event;
    const act = code === "Escape" ? close : (MOVING_KEYS[code] ?? moreKeys[code]);
    if (!act || isShortcut(event) || isKeptBy(event, `${ownersOf(code)}, ${KEEPS_KEYS}`)) return;
    event.preventDefault();
    if (!repeat || !["Space", "KeyI", "Escape"].includes(code)) act(viewer);
  });
}
