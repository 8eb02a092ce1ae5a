import type { Entrant, Table } from "./competition.ts";

/** The search for patterns is slow and its result is a few numbers, so each result is kept. */
const knownPatterns = new Map<string, Table[]>();

/**
 * Returns rounds in which everybody meets everybody, and all play equally often. In duels, two entrants meet exactly
 * once.
 */
export function roundRobin(entrants: number, seats: number): Table[][] {
  if (entrants <= seats) return [[Array.from({ length: entrants }, (_, entrant) => entrant)]];
  return seats === 2 ? duels(entrants) : inRounds(turnedPatterns(entrants, seats));
}

/** Pairs duels by the circle method. With an odd number of entrants, one entrant rests in each round. */
function duels(entrants: number): Table[][] {
  const ring = entrants % 2 === 0 ? entrants - 1 : entrants;
  return Array.from({ length: ring }, (_, round) => [
    ...(ring < entrants ? [[round, ring]] : []),
    ...Array.from({ length: (ring - 1) / 2 }, (_, step) => [
      (round + step + 1) % ring,
      (round + ring - step - 1) % ring,
    ]),
  ]);
}

/**
 * With the entrants in a circle, a few seating patterns cover every distance between two entrants. Each pattern is
 * played in every rotation of the circle.
 */
function turnedPatterns(entrants: number, seats: number): Table[] {
  const key = `${entrants} ${seats}`;
  const patterns = knownPatterns.get(key) ?? coveringPatterns(entrants, seats);
  knownPatterns.set(key, patterns);
  return patterns.flatMap((pattern) =>
    Array.from({ length: entrants }, (_, turn) => pattern.map((each) => (each + turn) % entrants)),
  );
}

/** Takes, again and again, the first pattern that covers the most distances that are still missing. */
function coveringPatterns(entrants: number, seats: number): Table[] {
  const spanned = new Set<number>();
  const patterns: Table[] = [];
  while (spanned.size < Math.floor(entrants / 2)) {
    let best = { pattern: [] as Table, gained: [] as readonly number[] };
    const extend = (pattern: Table, gained: readonly number[]): void => {
      // The search ends early where even new distances for all the remaining pairs could not beat the best pattern.
      if (gained.length + pairsIn(seats) - pairsIn(pattern.length) <= best.gained.length) return;
      if (pattern.length === seats) best = { pattern, gained };
      else
        for (let next = (pattern.at(-1) ?? 0) + 1; next < entrants; next++) {
          const all = [...gained];
          for (const other of pattern) {
            const distance = Math.min(next - other, entrants - next + other);
            if (!spanned.has(distance) && !all.includes(distance)) all.push(distance);
          }
          extend([...pattern, next], all);
        }
    };
    extend([0], []);
    for (const distance of best.gained) spanned.add(distance);
    patterns.push(best.pattern);
  }
  return patterns;
}

function pairsIn(seats: number): number {
  return (seats * (seats - 1)) / 2;
}

function inRounds(tables: readonly Table[]): Table[][] {
  const rounds: { readonly tables: Table[]; readonly busy: Set<Entrant> }[] = [];
  for (const table of tables) {
    let round = rounds.find(({ busy }) => !table.some((entrant) => busy.has(entrant)));
    if (!round) rounds.push((round = { tables: [], busy: new Set() }));
    round.tables.push(table);
    for (const entrant of table) round.busy.add(entrant);
  }
  return rounds.map((round) => round.tables);
}
