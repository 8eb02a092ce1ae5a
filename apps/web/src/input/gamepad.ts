import type { Direction } from "@zmeika/rules";
import type { Controls, Share } from "./controls.ts";
import { directionReader } from "./gamepad-directions.ts";

const STRIKE_BUTTON = 0;
/** Gamepads send no events. Polling faster than frames keeps a turn from waiting for one. */
const POLL_MS = 4;

/** Follows the D-pad, the left stick and the strike button of the gamepads. Returns a clean-up function. */
export function followGamepads(controls: Controls, share: Share): () => void {
  // Some browsers hide gamepads from a page that came over plain HTTP.
  if (!("getGamepads" in navigator)) return () => undefined;
  const readers = new Map<string, ReturnType<typeof directionReader>>();
  const heldOn = (pad: Gamepad): Direction[] => {
    const name = `${pad.index} ${pad.id}`;
    const read = readers.get(name) ?? directionReader();
    readers.set(name, read);
    return read(pad);
  };
  let held: Direction[] = [];
  let striking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const hold = (now: Direction[]): void => {
    for (const direction of now) if (!held.includes(direction)) controls.press(direction);
    for (const direction of held) if (!now.includes(direction)) controls.release(direction);
    held = now;
  };
  const poll = (): void => {
    clearTimeout(timer);
    const plugged = navigator.getGamepads().filter((pad) => pad !== null);
    // The second player keeps the same gamepad when the first player's gamepad is unplugged.
    const firsts = plugged.length > 1 ? plugged[0]?.index : 0;
    const pads = plugged.filter(({ index }) => share === "all" || (index === firsts) === (share === "first"));
    hold([...new Set(pads.flatMap(heldOn))]);
    const wasStriking = striking;
    striking = pads.some(({ buttons }) => buttons[STRIKE_BUTTON]?.pressed);
    if (striking && !wasStriking) controls.strike?.();
    if (plugged.length > 0) timer = setTimeout(poll, POLL_MS);
  };

  addEventListener("gamepadconnected", poll);
  poll();
  return () => {
    removeEventListener("gamepadconnected", poll);
    clearTimeout(timer);
    hold([]);
  };
}
