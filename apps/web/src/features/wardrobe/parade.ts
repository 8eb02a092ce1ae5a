import type { Frame, Look, Point } from "@zmeika/client";
import { ahead, type Direction } from "@zmeika/rules";

const FIELD = { width: 6, height: 4 };
const LOOP: readonly Direction[] = ["right", "right", "right", "up", "left", "left", "left", "down"];
const CELLS = LOOP.reduce<Point[]>(
  (cells, way) => [...cells, ahead(cells.at(-1) ?? { x: 0, y: 0 }, way)],
  [{ x: 1, y: 2 }],
);
const LENGTH = 5;
const CELLS_A_SECOND = 1.3;
const START = 2.9;

function pointAt(distance: number): Point {
  const index = Math.floor(distance) % LOOP.length;
  const [from = { x: 0, y: 0 }, to = from] = CELLS.slice(index);
  const share = distance - Math.floor(distance);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Returns a frame in which one snake circles a small field, to show its look. */
export function paradeFrame(seat: number, look: Look, nowMs: number): Frame {
  const head = LOOP.length + START + (CELLS_A_SECOND * nowMs) / 1000;
  const corners = Array.from({ length: LENGTH + 1 }, (_, back) => Math.floor(head) - back).filter(
    (at) => at < head && at > head - LENGTH,
  );
  const path = [head, ...corners, head - LENGTH].map(pointAt);
  const facing = LOOP[Math.floor(head) % LOOP.length] ?? "right";
  return {
    field: FIELD,
    appearance: { place: "garden", looks: [look, look] },
    map: null,
    sight: null,
    hunters: [],
    snakes: [{ seat, own: false, coils: false, path, facing, state: "moving", life: -2 }],
    apple: null,
    cues: [],
    winners: [],
    leader: null,
    lastSeconds: null,
    podium: [],
  };
}
