import { UNREACHABLE } from "../grid/distance-field.ts";
import { type Cell, centreOf, DIRECTIONS, indexOf, sameCell, STEP } from "../grid/grid.ts";
import { type GameMap, isSolid } from "../maps/game-map.ts";
import type { MapProblem } from "../maps/problems.ts";
import type { Snake } from "./match.ts";
import { STANDARD_OFFER } from "./settings.ts";
import { startingSnake } from "./start.ts";

export interface MatchFit {
  /** The most players that a match on the map can have. It is 0 if the map does not suit even two. */
  readonly players: number;
  /** The reason why the map cannot take more players. */
  readonly obstacle: MapProblem | null;
  /** All the reasons why the map cannot fill every seat. */
  readonly obstacles: readonly MapProblem[];
}

const fits = new WeakMap<GameMap, MatchFit>();

export function matchFit(map: GameMap): MatchFit {
  const fit = fits.get(map) ?? fitOf(map);
  fits.set(map, fit);
  return fit;
}

function fitOf(map: GameMap): MatchFit {
  const { width, height } = map;
  const { players: seats, width: side } = STANDARD_OFFER.ranges;
  const none = (obstacle: MapProblem): MatchFit => ({ players: 0, obstacle, obstacles: [obstacle] });
  if (Math.min(width, height) < side.min)
    return none({ code: "tooSmall", cell: null, values: { width, height, least: side.min } });
  if (isTaken(map, centreOf(map))) return none({ code: "centreTaken", cell: centreOf(map) });
  const bySeat = Array.from({ length: seats.max }, (_, seat) => seatObstacle(map, seat));
  const unfit = bySeat.findIndex((obstacle) => obstacle !== null);
  return {
    players: unfit < 0 ? seats.max : unfit < 2 ? 0 : unfit,
    obstacle: bySeat[unfit] ?? null,
    // If the first seat has no valid start, the other starts cannot be compared with it.
    obstacles: bySeat.filter((each) => each !== null).filter(({ code }) => code !== "unfair" || unfit > 0),
  };
}

function seatObstacle(map: GameMap, seat: number): MapProblem | null {
  const snake = startingSnake(map, seat);
  const [head = null] = snake.body;
  const values = { seat: seat + 1 };
  const taken = snake.body.find((cell) => isTaken(map, cell));
  if (taken) return { code: "startTaken", cell: taken, values };

  const [first = 0, moves = 0] = [0, seat].map(
    (each) => map.fromCentre[indexOf(map, startingSnake(map, each).body[0] ?? centreOf(map))],
  );
  if (moves === UNREACHABLE) return { code: "noWay", cell: head, values };
  if (!reachesCentre(map, snake)) return { code: "trapped", cell: head, values };
  return moves === first ? null : { code: "unfair", cell: head, values: { ...values, moves, first } };
}

/**
 * Checks that the snake can reach the centre without reversing, which the map's distances do not check. A new snake
 * is too short to run into itself.
 */
function reachesCentre(map: GameMap, { body: [head = centreOf(map)], heading }: Snake): boolean {
  const { width, height, opensOn } = map;
  const goal = indexOf(map, centreOf(map));
  const steps = DIRECTIONS.map((direction) => STEP[direction]);
  const seen = new Uint8Array(4 * opensOn.length);
  // Each state is four times a cell's index, plus the index of the direction in which the cell was entered.
  const queue = [4 * indexOf(map, head) + DIRECTIONS.indexOf(heading)];
  for (const state of queue) {
    const index = state >> 2;
    if (index === goal) return true;
    steps.forEach((step, way) => {
      const x = (index % width) + step.x;
      const y = Math.floor(index / width) + step.y;
      const next = 4 * (y * width + x) + way;
      if (way === ((state + 2) & 3) || x < 0 || y < 0 || x >= width || y >= height) return;
      if (seen[next] === 1 || opensOn[next >> 2] !== 0) return;
      seen[next] = 1;
      queue.push(next);
    });
  }
  return false;
}

function isTaken(map: GameMap, cell: Cell): boolean {
  return isSolid({ settings: map, map }, cell) || map.hunterStarts.some((start) => sameCell(start, cell));
}
