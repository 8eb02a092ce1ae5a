// Avoid head-on crashes, and wait in the centre when a race is lost.
const STEPS = [
  { direction: "up", dx: 0, dy: -1 },
  { direction: "right", dx: 1, dy: 0 },
  { direction: "down", dx: 0, dy: 1 },
  { direction: "left", dx: -1, dy: 0 },
];
const FAR = 1_000_000;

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

/** Returns the matrix of distances from a cell, and the list of the cells that can be reached. */
function spread(free, start) {
  const distance = free.map((row) => Array(row.length).fill(FAR));
  distance[start.y][start.x] = 0;
  const queue = [{ x: start.x, y: start.y }];
  for (const cell of queue) {
    for (const { dx, dy } of STEPS) {
      const x = cell.x + dx;
      const y = cell.y + dy;
      const isInside = x >= 0 && y >= 0 && x < free[0].length && y < free.length;
      if (!isInside || !free[y][x] || distance[y][x] !== FAR) continue;
      distance[y][x] = distance[cell.y][cell.x] + 1;
      queue.push({ x, y });
    }
  }
  return [distance, queue];
}

const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export default function move(view) {
  const me = view.snakes.find((s) => s.id === view.you);
  const head = me.body[0];
  const apple = view.apple ?? head;
  const free = freeCells(view);
  const [toApple] = spread(free, apple);
  const rival = view.snakes.find((s) => s !== me && s.body.length > 0)?.body[0];
  const centre = { x: Math.floor(view.width / 2), y: Math.floor(view.height / 2) };
  const movesToApple = (cell) => Math.min(FAR, ...exits(free, cell).map(({ x, y }) => toApple[y][x]));
  const isLost = rival && movesToApple(rival) < movesToApple(head);

  let best = me.heading;
  let lowest = Infinity;
  for (const cell of exits(free, head)) {
    let cost = isLost ? gap(centre, cell) : Math.min(toApple[cell.y][cell.x], 999);
    const [fromMe, room] = spread(free, cell);
    if (room.length < me.body.length) cost += 10_000 - 10 * room.length;
    for (const hunter of view.hunters) {
      if (gap(hunter, cell) <= 1) cost += 20_000;
      const refuge = room.filter((to) => fromMe[to.y][to.x] + 1 < gap(hunter, to)).length;
      if (refuge < 30) cost += 5000 - 20 * refuge;
    }
    if (rival && gap(rival, cell) === 1) cost += 3000;
    if (cost < lowest) {
      best = cell.direction;
      lowest = cost;
    }
  }
  return best;
}
