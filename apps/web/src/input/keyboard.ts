import type { Direction } from "@zmeika/rules";
import { focusScreen } from "../ui/focus.ts";
import type { Controls, Share } from "./controls.ts";
import { isKeptBy, isShortcut, KEEPS_KEYS } from "./keys.ts";

type Keys = Readonly<Record<string, Direction>>;

const ARROWS: Keys = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
/** These are physical keys, so the same four keys steer in every keyboard layout. */
const LETTERS: Keys = { KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };
const KEYS: Readonly<Record<Share, Keys>> = {
  all: { ...ARROWS, ...LETTERS },
  first: ARROWS,
  second: LETTERS,
};
const FIELDS = `input, textarea, dialog:not([data-steerable]), ${KEEPS_KEYS}`;

/** Steers from within the key event, without waiting for a frame. Returns a clean-up function. */
export function followKeyboard(controls: Controls, share: Share): () => void {
  const held = new Map<string, Direction>();
  const release = (code: string): void => {
    const direction = held.get(code);
    held.delete(code);
    if (direction) controls.release(direction);
  };
  // The oldest key is released first. Otherwise the snake would start again in the direction of an older key.
  const releaseAll = (): void => [...held.keys()].forEach(release);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    const direction = KEYS[share][code];
    const strike = code === "Space" ? controls.strike : undefined;
    if (!(direction ?? strike) || isShortcut(event) || isKeptBy(event, FIELDS)) return;
    // A closed list would use the key to change its choice. The list still opens with Space, Enter or Alt+Down.
    if (event.target instanceof HTMLSelectElement) {
      if (!direction) return;
      focusScreen();
    }
    // This comes before the check for repeats, because a held arrow would scroll the page too.
    event.preventDefault();
    if (event.repeat) return;
    strike?.();
    if (!direction) return;
    release(code);
    held.set(code, direction);
    controls.press(direction);
  };

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", ({ code }) => release(code), { signal });
  // A key that is let go in another window sends no event here.
  addEventListener("blur", releaseAll, { signal });
  return () => {
    listening.abort();
    releaseAll();
  };
}
