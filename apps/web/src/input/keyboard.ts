import type { Direction } from "@zmeika/rules";

/** By physical key, so that the same four keys steer in every layout. */
const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};

/** Calls `turn` from within the key event, with no frame's delay. Returns its teardown. */
export function followKeyboard(turn: (direction: Direction) => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = KEYS[event.code];
    if (!direction || isShortcut(event) || isField(event.target)) return;
    // Before the check for repeats, since a held arrow would scroll too.
    event.preventDefault();
    if (!event.repeat) turn(direction);
  };
  window.addEventListener("keydown", onKeyDown);
  return () => window.removeEventListener("keydown", onKeyDown);
}

function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}
