// A Zmeika bot. Its default export is called once a tick, and returns a direction.
// The replay shows what you print with console.log on each tick.
import type { Cell, Direction, View } from "./view.js";

const STEPS: [Direction, number, number][] = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];

/** Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends. */
export default function move({ width, height, walls, hunters, apple, you, snakes }: View): Direction {
  const me = snakes.find(({ id }) => id === you);
  const head = me?.body[0];
  if (!head) return "up";
  const taken = [...walls, ...hunters, ...snakes.flatMap(({ body }) => body)];
  const isFree = ({ x, y }: Cell): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !taken.some((cell) => cell.x === x && cell.y === y);
  const distance = ({ x, y }: Cell): number => (apple ? Math.abs(apple.x - x) + Math.abs(apple.y - y) : 0);

  const [best] = STEPS.map(([direction, dx, dy]) => ({ direction, x: head.x + dx, y: head.y + dy }))
    .filter(isFree)
    .sort((a, b) => distance(a) - distance(b));
  return best?.direction ?? me.heading;
}
