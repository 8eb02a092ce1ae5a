import { ahead, type Cell, type Direction, type Snake } from "@zmeika/rules";

/** The moves of a closed path. */
export type Loop = readonly Direction[];

export function moveOf(loop: Loop, index: number): Direction {
  return loop[index % loop.length] ?? "up";
}

/** Lays a snake along a loop that starts at `origin`, so that its next move is the one at `index`. */
export function onLoop(snake: Snake, loop: Loop, origin: Cell, index: number, length: number): Snake {
  const moves = [...loop, ...loop.slice(0, index)];
  let head = origin;
  const trail = moves.map((move) => (head = ahead(head, move)));
  return {
    ...snake,
    body: trail.reverse().slice(0, length),
    heading: moves.at(-1) ?? "up",
    score: length - 3,
    standing: false,
  };
}
