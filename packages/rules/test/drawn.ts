import {
  ahead,
  type Cell,
  type Direction,
  directionBetween,
  DIRECTIONS,
  type Match,
  NO_STALL,
  OPPOSITE,
  queueTurn,
  sameCell,
  type Snake,
  STANDARD_OFFER,
  startingSnake,
} from "@zmeika/rules";

const ARROWS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };
const HEADS = "ABCD";

/**
 * Builds a match from a picture. `A` to `D` are the heads of seats 0 to 3, each body cell is an arrow that points
 * to the next cell towards the head, and `*` is the apple.
 */
export function drawn(picture: string, changes: Partial<Record<string, Partial<Snake>>> = {}): Match {
  const rows = picture.trim().split(/\s+/);
  const find = (mark: string) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return y < 0 ? null : { x: rows[y].indexOf(mark), y };
  };
  const behind = (cell: Cell, body: Cell[]) =>
    DIRECTIONS.map((direction) => ({ direction, at: ahead(cell, OPPOSITE[direction]) })).find(
      ({ direction, at }) =>
        rows[at.y]?.[at.x] === ARROWS[direction] && !body.some((part) => sameCell(part, at)),
    )?.at;

  const snakes = [...HEADS].flatMap((letter, seat) => {
    const body: Cell[] = [];
    for (let cell = find(letter) ?? undefined; cell; cell = behind(cell, body)) body.push(cell);
    if (body.length === 0) return [];
    const heading = directionBetween(body[1], body[0]);
    return {
      ...startingSnake(STANDARD_OFFER.defaults, seat),
      body,
      heading,
      score: body.length - 3,
      standing: Boolean(changes[letter]?.pausedFor),
      ...changes[letter],
    };
  });
  const settings = {
    ...STANDARD_OFFER.defaults,
    width: rows[0].length,
    height: rows.length,
    players: snakes.length,
  };
  const apple = { apple: find("*"), appleMovesIn: null, stall: NO_STALL };
  return { settings, map: null, hunters: [], tick: 10, snakes, ...apple, outcome: null };
}

export function picture({ settings, snakes, apple }: Match): string {
  const rows = Array.from({ length: settings.height }, () => Array<string>(settings.width).fill("."));
  if (apple) rows[apple.y][apple.x] = "*";
  for (const { seat, body } of snakes) {
    body.forEach(
      (cell, i) =>
        (rows[cell.y][cell.x] = i === 0 ? HEADS[seat] : ARROWS[directionBetween(cell, body[i - 1])]),
    );
  }
  return rows.map((row) => row.join("")).join(" ");
}

export function turned(match: Match, seat: number, ...directions: Direction[]): Match {
  return directions.reduce((queued, direction) => queueTurn(queued, seat, { direction }), match);
}
