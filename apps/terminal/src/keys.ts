import type { Direction } from "@zmeika/rules";

/** A typed character, or a name in capitals such as `UP`, `ENTER` or `CTRL_C`. */
export type Key = string;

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

export function isCharacter(key: Key): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** The key as a command, which Caps Lock does not change. */
export function commandOf(key: Key): Key {
  return isCharacter(key) ? key.toLowerCase() : key;
}

export function directionOf(key: Key): Direction | undefined {
  return STEERING.get(commandOf(key));
}

export function isQuit(key: Key): boolean {
  return key === "CTRL_C" || commandOf(key) === "q";
}
