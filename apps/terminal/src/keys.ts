import type { Direction } from "@zmeika/rules";

/** A typed character, or a name in capitals such as `UP`, `ENTER` or `CTRL_C`. */
export type Key = string;

/** An Enter with more text right behind it, as in a paste that the terminal did not mark. */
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

/** The same keys, in the Russian layout and in the English one. Ukrainian has `і` in place of `ы`. */
const CYRILLIC = "йцукенгшщзфыівапролдячсмитьбю";
const LATIN = "qwertyuiopassdfghjklzxcvbnm,.";

export function isCharacter(key: Key): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** The key as a command, which neither Caps Lock nor the layout changes. */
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
