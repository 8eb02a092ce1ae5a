import { type Direction, DIRECTIONS } from "@zmeika/rules";
import { dominantDirection } from "./axes.ts";

/** In the standard mapping. */
const PAD_BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const STICK_THRESHOLD = 0.55;
/** Gamepads send no events. Polling faster than frames keeps a turn from waiting for one. */
const POLL_MS = 4;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction[] {
  const stick = dominantDirection(x, y, STICK_THRESHOLD);
  return DIRECTIONS.filter((direction) => direction === stick || buttons[PAD_BUTTONS[direction]]?.pressed);
}

/** Turns when a direction is newly pressed on any pad or stick. Returns its teardown. */
export function followGamepads(turn: (direction: Direction) => void): () => void {
  // Some browsers hide gamepads from a page that came over plain HTTP.
  if (!("getGamepads" in navigator)) return () => undefined;
  let held: Direction[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const poll = (): void => {
    clearTimeout(timer);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = held;
    held = pads.flatMap(heldOn);
    for (const direction of held) if (!before.includes(direction)) turn(direction);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  };

  addEventListener("gamepadconnected", poll);
  poll();
  return () => {
    removeEventListener("gamepadconnected", poll);
    clearTimeout(timer);
  };
}
