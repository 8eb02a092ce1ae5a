import type { Direction } from "@zmeika/rules";

/** Every input device calls these controls. Each press is followed by one release. */
export interface Controls {
  press(direction: Direction): void;
  release(direction: Direction): void;
  /** Without `strike`, the space bar keeps its usual job. */
  readonly strike?: () => void;
}

/**
 * When two play at one screen, the first has the arrows, the touch screen and the first gamepad. The second has the
 * rest.
 */
export type Share = "all" | "first" | "second";

/** Makes the controls of a snake that moves by itself. */
export function turning(turn: (direction: Direction) => void): Controls {
  return { press: turn, release: () => undefined };
}

/** Makes the controls of a snake that moves while a direction is held. If several are held, the latest wins. */
export function holding(hold: (direction: Direction | null) => void): Controls {
  const held: Direction[] = [];
  const change = (apply: () => void): void => {
    const before = held.at(-1);
    apply();
    if (held.at(-1) !== before) hold(held.at(-1) ?? null);
  };
  return {
    press: (direction) => change(() => held.push(direction)),
    release(direction) {
      if (held.includes(direction)) change(() => held.splice(held.indexOf(direction), 1));
    },
  };
}
