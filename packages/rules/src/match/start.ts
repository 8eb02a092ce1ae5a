import { type Cell, centreOf, type Direction, type Field, line, OPPOSITE } from "../grid/grid.ts";
import type { GameMap } from "../maps/game-map.ts";
import { placeHunters } from "./hunters.ts";
import { type Match, NO_STALL, type Snake, START_LENGTH } from "./match.ts";
import type { Settings } from "./settings.ts";

const CORNERS: readonly { side: Cell; heading: Direction }[] = [
  { side: { x: -1, y: -1 }, heading: "right" },
  { side: { x: 1, y: 1 }, heading: "left" },
  { side: { x: 1, y: -1 }, heading: "down" },
  { side: { x: -1, y: 1 }, heading: "up" },
];

export function startingSnake(field: Field, seat: number): Snake {
  const corner = CORNERS[seat];
  if (!corner) throw new RangeError(`There is no seat ${seat}`);
  const centre = centreOf(field);
  // Starts are measured from the centre and not from the edges, so that they are fair on a field of any size.
  const head = {
    x: centre.x + corner.side.x * (Math.floor((field.width - 1) / 2) - 2),
    y: centre.y + corner.side.y * (Math.floor((field.height - 1) / 2) - 2),
  };
  return {
    seat,
    body: line(head, OPPOSITE[corner.heading], START_LENGTH),
    heading: corner.heading,
    turns: [],
    score: 0,
    pausedFor: 0,
    standing: true,
    away: false,
    ticksAway: 0,
    left: false,
    apples: 0,
    crashes: 0,
    lastCrash: null,
  };
}

export function allSeats({ players }: Settings): number[] {
  return Array.from({ length: players }, (_, seat) => seat);
}

export function createMatch(
  settings: Settings,
  map: GameMap | null = null,
  seats: readonly number[] = allSeats(settings),
): Match {
  const snakes = allSeats(settings).map((seat) => startingSnake(settings, seat));
  // Hunters are placed as if every seat were taken, so that their starts do not depend on who has joined.
  const full = placeHunters({
    settings,
    map,
    tick: 0,
    snakes,
    hunters: [],
    apple: centreOf(settings),
    appleMovesIn: null,
    stall: NO_STALL,
    outcome: null,
  });
  return { ...full, snakes: snakes.filter(({ seat }) => seats.includes(seat)) };
}
