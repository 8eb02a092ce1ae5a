// Measures how fast the champion fills a field when it plays alone.
import { champion, type Direction, newMemory, OfflineMatch, type View } from "@zmeika/brains";
import { chooseSettings, createMatch, type Field, seededPlacer } from "@zmeika/rules";
import { printTable } from "@zmeika/testkit";

/** The plain cycle needs an even width. */
const FIELDS: readonly Field[] = [
  { width: 10, height: 10 },
  { width: 10, height: 11 },
  { width: 12, height: 12 },
  { width: 16, height: 16 },
];
const LONGEST_MATCH_S = 3600;

export function reportFill(games: number, seed: number): void {
  const seeds = Array.from({ length: games }, (_, game) => seed * games + game);
  const rows = FIELDS.map((field) => {
    const own = seeds.flatMap((each) => {
      const memory = newMemory(each);
      return movesToFill(field, each, (view) => champion(view, { memory })) ?? [];
    });
    const plain = seeds.flatMap((each) => movesToFill(field, each, plainCycle) ?? []);
    return [
      `${field.width} × ${field.height}`,
      own.length,
      Math.round(mean(own)),
      Math.round(mean(plain)),
      ((100 * mean(own)) / mean(plain)).toFixed(1),
    ];
  });
  printTable(
    `Filling the field alone, ${games} games each`,
    ["field", "filled", "moves", "a plain cycle's", "share of those, %"],
    rows,
  );
}

/** Returns null if the snake crashes or time runs out. */
function movesToFill(field: Field, seed: number, think: (view: View) => Direction): number | null {
  const settings = chooseSettings({ ...field, players: 1, duration: LONGEST_MATCH_S });
  const game = new OfflineMatch(createMatch(settings), seededPlacer(seed));
  while (!game.match.outcome) {
    const { snakes, tick } = game.stepWith(think).match;
    if (snakes[0]?.crashes) break;
    if (snakes[0]?.body.length === field.width * field.height) return tick;
  }
  return null;
}

/** This baseline goes down and up the columns in turn, and returns along the top row. */
function plainCycle({ width, height, snakes }: View): Direction {
  const { x, y } = snakes[0]?.body[0] ?? { x: 0, y: 0 };
  if (y === 0) return x === 0 ? "down" : "left";
  if (x % 2 === 0) return y === height - 1 ? "right" : "down";
  return y === 1 && x < width - 1 ? "right" : "up";
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
