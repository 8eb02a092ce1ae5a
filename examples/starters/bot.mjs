// A Zmeika bot. Its default export is called once a tick, and returns a direction.
// The replay shows what you print with console.log on each tick.
// @ts-check

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("./view.js").Direction} Direction */

/** @type {[Direction, number, number][]} */
const STEPS = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];

/**
 * Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends.
 * @param {View} view
 * @returns {Direction}
 */
export default function move({ width, height, walls, hunters, apple, you, snakes }) {
  const me = snakes.find(({ id }) => id === you);
  const head = me?.body[0];
  if (!head) return "up";
  const taken = [...walls, ...hunters, ...snakes.flatMap(({ body }) => body)];
  /** @param {Cell} cell */
  const isFree = ({ x, y }) =>
    x >= 0 && y >= 0 && x < width && y < height && !taken.some((cell) => cell.x === x && cell.y === y);
  /** @param {Cell} cell */
  const distance = ({ x, y }) => (apple ? Math.abs(apple.x - x) + Math.abs(apple.y - y) : 0);

  const [best] = STEPS.map(([direction, dx, dy]) => ({ direction, x: head.x + dx, y: head.y + dy }))
    .filter(isFree)
    .sort((a, b) => distance(a) - distance(b));
  return best?.direction ?? me.heading;
}
