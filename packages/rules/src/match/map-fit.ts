import { UNREACHABLE } from "../grid/distance-field.ts";
import { type Cell, centreOf, indexOf, sameCell } from "../grid/grid.ts";
import { type GameMap, isSolid, type Obstacle } from "../maps/game-map.ts";
import { STANDARD_OFFER } from "./settings.ts";
import { startingSnake } from "./start.ts";

export interface MatchFit {
  /** The most players of a match on the map; 0 if it is unfit even for two. */
  readonly players: number;
  /** Why it takes no more than that. */
  readonly obstacle: Obstacle | null;
}

export function matchFit(map: GameMap): MatchFit {
  const seats = STANDARD_OFFER.ranges.players.max;
  const obstacles = Array.from({ length: seats }, (_, seat) => fieldObstacle(map) ?? seatObstacle(map, seat));
  const unfit = obstacles.findIndex((obstacle) => obstacle !== null);
  return { players: unfit < 0 ? seats : unfit < 2 ? 0 : unfit, obstacle: obstacles[unfit] ?? null };
}

function fieldObstacle(map: GameMap): Obstacle | null {
  const { min } = STANDARD_OFFER.ranges.width;
  if (map.width < min || map.height < min) {
    return { problem: `it is ${map.width} × ${map.height} cells, less than ${min} a side`, cell: null };
  }
  return isTaken(map, centreOf(map))
    ? { problem: "the centre, where the first apple goes, is not free", cell: centreOf(map) }
    : null;
}

function seatObstacle(map: GameMap, seat: number): Obstacle | null {
  const { body } = startingSnake(map, seat);
  const [head = null] = body;
  const taken = body.find((cell) => isTaken(map, cell));
  if (taken) return { problem: `the start place of seat ${seat + 1} is not free`, cell: taken };

  const [first, own] = [0, seat].map(
    (each) => map.fromCentre[indexOf(map, startingSnake(map, each).body[0] ?? centreOf(map))],
  );
  if (own === UNREACHABLE) return { problem: `seat ${seat + 1} has no way to the centre`, cell: head };
  if (own === first) return null;
  return {
    problem: `the start is unfair: seat ${seat + 1} is ${own ?? 0} moves from the centre and seat 1 is ${first ?? 0}`,
    cell: head,
  };
}

function isTaken(map: GameMap, cell: Cell): boolean {
  return isSolid({ settings: map, map }, cell) || map.hunterStarts.some((start) => sameCell(start, cell));
}
