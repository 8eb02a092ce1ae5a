import {
  ahead,
  type Cell,
  type Direction,
  DIRECTIONS,
  type Field,
  isInside,
  movesBetween,
  OPPOSITE,
} from "@zmeika/rules";

/** Keeps going straight while that leads towards the goal. It ignores bodies, so it is very cheap. */
export function steer(field: Field, head: Cell, heading: Direction, goal: Cell): Direction {
  const leadsCloser = (way: Direction): boolean =>
    movesBetween(ahead(head, way), goal) < movesBetween(head, goal);
  if (leadsCloser(heading)) return heading;
  const ways = DIRECTIONS.filter((way) => way !== OPPOSITE[heading] && isInside(field, ahead(head, way)));
  return ways.find(leadsCloser) ?? ways.find((way) => way !== heading) ?? heading;
}
