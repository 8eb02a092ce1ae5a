import type { Direction } from "@zmeika/rules";
import { dominantDirection } from "./axes.ts";
import type { Controls } from "./controls.ts";

const SWIPE_PIXELS = 22;
const CONTROLS = "button, a, input, textarea, select, dialog:not([data-steerable]), .chat[data-open=true]";

/**
 * Presses as soon as the finger has moved far enough, and again at each corner of one stroke. The direction is held
 * until the finger lifts. Returns a clean-up function.
 */
export function followSwipes(controls: Controls): () => void {
  let stroke: { pointerId: number; x: number; y: number; last: Direction | null } | null = null;

  const end = (): void => {
    if (stroke?.last) controls.release(stroke.last);
    stroke = null;
  };
  const onDown = ({ pointerType, pointerId, target, clientX, clientY }: PointerEvent): void => {
    // A second finger on a button does not affect the swipe.
    if (pointerType === "mouse" || (target instanceof Element && target.closest(CONTROLS))) return;
    end();
    stroke = { pointerId, x: clientX, y: clientY, last: null };
  };
  const onMove = ({ pointerId, clientX, clientY, buttons }: PointerEvent): void => {
    if (stroke?.pointerId !== pointerId || buttons === 0) return;
    const direction = dominantDirection(clientX - stroke.x, clientY - stroke.y, SWIPE_PIXELS);
    if (!direction) return;
    if (direction !== stroke.last) {
      controls.press(direction);
      if (stroke.last) controls.release(stroke.last);
    }
    stroke = { pointerId, x: clientX, y: clientY, last: direction };
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    if (stroke?.pointerId === pointerId) end();
  };

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pointerdown", onDown, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onUp, { signal });
  return () => {
    listening.abort();
    end();
  };
}
