const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export default function move({ width, height, walls, apple, you, snakes }) {
  const { body, heading } = snakes.find(({ id }) => id === you);
  const taken = [...walls, ...snakes.flatMap((snake) => snake.body)];
  const distance = ({ x, y }) => (apple ? Math.abs(apple.x - x) + Math.abs(apple.y - y) : 0);
  const [best] = Object.entries(STEPS)
    .map(([direction, [dx, dy]]) => ({ direction, x: body[0].x + dx, y: body[0].y + dy }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
    .filter(({ x, y }) => !taken.some((cell) => cell.x === x && cell.y === y))
    .sort((a, b) => distance(a) - distance(b));
  return best?.direction ?? heading;
}
