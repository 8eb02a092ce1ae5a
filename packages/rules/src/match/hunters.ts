import { distanceField, NEVER, UNREACHABLE } from "../grid/distance-field.ts";
import { firstStep } from "../grid/first-step.ts";
import { ahead, type Cell, centreOf, DIRECTIONS, indexOf, isInside, sameCell } from "../grid/grid.ts";
import { type FieldAndMap, isInPlay, nearestCell, wallsOf } from "../maps/game-map.ts";
import type { Hunter, Match, MatchEvent } from "./match.ts";
import { ticksIn } from "./settings.ts";

export const HUNTER_REST_SECONDS = 2;

export interface HunterPlan {
  /** For each cell, row by row, this holds the number of moves to the nearest prey, or `UNREACHABLE`. */
  readonly moves: Int16Array;
  /** The path runs from the hunter's next cell to the prey's head. It is empty if the hunter has nowhere to go. */
  readonly path: readonly Cell[];
}

export function huntersMoveOn(tick: number): boolean {
  return tick % 4 !== 0;
}

/** Puts the hunters on the map's `H` cells. Any others start in the middle of an edge. All hunters begin by resting. */
export function placeHunters(match: Match): Match {
  const { width, height, hunters: count } = match.settings;
  const { x, y } = centreOf(match.settings);
  const restingFor = ticksIn(match.settings, match.settings.headStart);
  const marked = match.map?.hunterStarts ?? [];
  const middles = [
    { x, y: 0 },
    { x, y: height - 1 },
    { x: 0, y },
    { x: width - 1, y },
  ];
  return [...marked, ...middles.slice(marked.length)].slice(0, count).reduce((placed, wanted) => {
    const isMarked = marked.includes(wanted);
    const home = isMarked ? wanted : (freeCellNear(placed, wanted, true) ?? wanted);
    return { ...placed, hunters: [...placed.hunters, { cell: home, home, restingFor }] };
  }, match);
}

/** Returns one hunter's distance field and path. Distances are counted from the heads of the moving snakes. */
export function planHunt(match: Match, hunter: Hunter): HunterPlan {
  const { settings } = match;
  const { opensOn, prey } = obstaclesAndPrey(match, hunter);
  const { moves } = distanceField(settings, opensOn, prey);
  const movesFrom = (cell: Cell): number =>
    isInside(settings, cell) ? (moves[indexOf(settings, cell)] ?? UNREACHABLE) : UNREACHABLE;
  const path: Cell[] = [];
  for (let at = hunter.cell; movesFrom(at) > 0; path.push(at)) {
    const from = at;
    at =
      DIRECTIONS.map((direction) => ahead(from, direction)).find(
        (next) => movesFrom(next) === movesFrom(from) - 1,
      ) ?? from;
  }
  return { moves, path };
}

function obstaclesAndPrey(match: Match, hunter: Hunter): { opensOn: Int16Array; prey: Cell[] } {
  const { settings, snakes, hunters } = match;
  const opensOn = wallsOf(match);
  const block = (cell: Cell): void => {
    if (isInside(settings, cell)) opensOn[indexOf(settings, cell)] = NEVER;
  };
  for (const { body, standing } of snakes) body.slice(standing ? 0 : 1).forEach(block);
  for (const other of hunters) if (other !== hunter) block(other.cell);
  const prey = snakes.flatMap(({ body: [head] }) =>
    head && isInside(settings, head) && opensOn[indexOf(settings, head)] === 0 ? [head] : [],
  );
  return { opensOn, prey };
}

/** Moves the hunters one after another. The snakes have already moved. */
export function moveHunters(match: Match): Match {
  return changeHunters(match, (hunter, board) => {
    if (hunter.restingFor > 0) return { ...hunter, restingFor: hunter.restingFor - 1 };
    if (!huntersMoveOn(match.tick)) return hunter;
    const { opensOn, prey } = obstaclesAndPrey(board, hunter);
    const direction = firstStep(match.settings, opensOn, hunter.cell, prey);
    return direction ? { ...hunter, cell: ahead(hunter.cell, direction) } : hunter;
  });
}

/** When a snake has crashed on a hunter's cell, that hunter returns to its start and rests. */
export function sendHuntersHome(match: Match, events: readonly MatchEvent[]): Match {
  const restingFor = ticksIn(match.settings, HUNTER_REST_SECONDS);
  return changeHunters(match, (hunter, board) => {
    if (!events.some(({ type, cell }) => type === "crash" && sameCell(cell, hunter.cell))) return hunter;
    const others = { ...board, hunters: board.hunters.filter((other) => other !== hunter) };
    return { ...hunter, cell: freeCellNear(others, hunter.home, false) ?? hunter.cell, restingFor };
  });
}

function changeHunters(match: Match, change: (hunter: Hunter, board: Match) => Hunter): Match {
  return match.hunters.reduce(
    (board, hunter, index) => ({ ...board, hunters: board.hunters.with(index, change(hunter, board)) }),
    match,
  );
}

/** The middle of an edge may be a wall or a sealed room, so a search that starts there passes through walls. */
function freeCellNear(match: Match, from: Cell, throughWalls: boolean): Cell | null {
  const field: FieldAndMap = throughWalls ? { ...match, map: null } : match;
  const taken = [
    match.apple,
    ...match.hunters.map(({ cell }) => cell),
    ...match.snakes.flatMap(({ body }) => body),
  ];
  const isFree = (cell: Cell): boolean =>
    (!throughWalls || isInPlay(match, cell)) && !taken.some((other) => sameCell(other, cell));
  return nearestCell(match.settings, wallsOf(field), from, isFree);
}
