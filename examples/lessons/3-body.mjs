// Of the free cells beside the head, take the one nearest to the apple.
const STEPS = [
  { direction: "up", dx: 0, dy: -1 },
  { direction: "right", dx: 1, dy: 0 },
  { direction: "down", dx: 0, dy: 1 },
  { direction: "left", dx: -1, dy: 0 },
];

/** free[y][x] says whether a head can enter that cell. */
function freeCells(view) {
  const free = Array.from({ length: view.height }, () => Array(view.width).fill(true));
  for (const { x, y } of [...view.walls, ...view.snakes.flatMap((s) => s.body)]) free[y][x] = false;
  return free;
}

function exits(free, { x, y }) {
  const steps = STEPS.map(({ direction, dx, dy }) => ({ direction, x: x + dx, y: y + dy }));
  return steps.filter((cell) => free[cell.y]?.[cell.x]);
}

const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export default function move(view) {
  const me = view.snakes.find((s) => s.id === view.you);
  const head = me.body[0];
  const apple = view.apple ?? head;
  const free = freeCells(view);

  let best = me.heading;
  let lowest = Infinity;
  for (const cell of exits(free, head)) {
    const cost = gap(apple, cell);
    if (cost < lowest) {
      best = cell.direction;
      lowest = cost;
    }
  }
  return best;
}
