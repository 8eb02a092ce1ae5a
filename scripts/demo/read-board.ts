import { stripVTControlCharacters } from "node:util";
import type { Cell, Direction, View } from "@zmeika/brains";

const HEADINGS: Readonly<Record<string, Direction>> = {
  "1^": "up",
  "1>": "right",
  "1v": "down",
  "1<": "left",
};

/**
 * Reads the first player's view from the terminal's screen. The screen does not show the order of cells, so bodies
 * count as walls.
 */
export function readBoard(screen: string): View | null {
  const rows = stripVTControlCharacters(screen)
    .split("\n")
    .filter((row) => row.startsWith("#"))
    .slice(1, -1)
    .map((row) => row.slice(2, row.indexOf("#", 2)).match(/../g) ?? []);
  const tiles = rows.flatMap((row, y) => row.map((symbol, x) => ({ symbol, cell: { x, y } })));
  const cellsOf = (pattern: RegExp): Cell[] =>
    tiles.filter(({ symbol }) => pattern.test(symbol)).map(({ cell }) => cell);

  const head = tiles.find(({ symbol }) => symbol in HEADINGS);
  const heading = head && HEADINGS[head.symbol];
  if (!heading) return null;
  return {
    mode: "match",
    timeLimitMs: Infinity,
    wasLate: false,
    tick: 0,
    ticksLeft: Infinity,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    walls: cellsOf(/^[^.@1]/),
    hunters: [],
    apple: cellsOf(/@/)[0] ?? null,
    appleMovesIn: null,
    you: "1",
    snakes: [{ id: "1", body: [head.cell], heading, score: 0, pausedFor: 0 }],
  };
}
