import type { Direction } from "@zmeika/rules";
import { dominantDirection } from "./axes.ts";

const SWIPE_PIXELS = 22;
const CONTROLS = "button, a, input, textarea, select, dialog";

/** Turns as soon as the finger has moved far enough, and again at each corner of one stroke. Returns its teardown. */
export function followSwipes(turn: (direction: Direction) => void): () => void {
  let stroke: { pointerId: number; x: number; y: number; last: Direction | null } | null = null;

  const onDown = ({ pointerType, pointerId, target, clientX, clientY }: PointerEvent): void => {
    const onControl = target instanceof Element && target.closest(CONTROLS) !== null;
    stroke = pointerType === "mouse" || onControl ? null : { pointerId, x: clientX, y: clientY, last: null };
  };
  const onMove = ({ pointerId, clientX, clientY, buttons }: PointerEvent): void => {
    if (stroke?.pointerId !== pointerId || buttons === 0) return;
    const direction = dominantDirection(clientX - stroke.x, clientY - stroke.y, SWIPE_PIXELS);
    if (!direction) return;
    if (direction !== stroke.last) turn(direction);
    stroke = { pointerId, x: clientX, y: clientY, last: direction };
  };

  const listening = new AbortController();
  addEventListener("pointerdown", onDown, { signal: listening.signal });
  addEventListener("pointermove", onMove, { signal: listening.signal });
  return () => listening.abort();
}
