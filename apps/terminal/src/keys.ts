import type { Direction } from "@zmeika/rules";

/** A Key is a typed character, or a name in capitals such as `UP`, `ENTER` or `CTRL_C`. */
export type Key = string;

/** This key is an Enter that more text follows at once, as in a paste that the terminal did not mark. */
export const LINE_BREAK: Key = "LINE_BREAK";

const STEERING = new Map<Key, Direction>([
  ["UP", "up"],
  ["w", "up"],
  ["RIGHT", "right"],
  ["d", "right"],
  ["DOWN", "down"],
  ["s", "down"],
  ["LEFT", "left"],
  ["a", "left"],
]);

/** These two texts list the same keys in the Russian and English layouts. Ukrainian has `і` instead of `ы`. */
const CYRILLIC = "йцукенгшщзфыівапролдячсмитьбю";
const LATIN = "qwertyuiopassdfghjklzxcvbnm,.";

export function isCharacter(key: Key): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** Returns the command of a key, which does not depend on Caps Lock or the keyboard layout. */
export function commandOf(key: Key): Key {
  if (!isCharacter(key)) return key === LINE_BREAK ? "ENTER" : key;
  const lower = key.toLowerCase();
  return LATIN[CYRILLIC.indexOf(lower)] ?? lower;
}

export function directionOf(key: Key): Direction | undefined {
  return STEERING.get(commandOf(key));
}

export function isQuit(key: Key): boolean {
  return key === "CTRL_C" || commandOf(key) === "q";
}
