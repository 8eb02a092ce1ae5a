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

function coveringPatterns(entrants: number, seats: number): Table[] {
  const spanned = new Set<number>();
  const distancesIn = (pattern: Table): number[] =>
    pattern.flatMap((a, index) => pattern.slice(0, index).map((b) => Math.min(a - b, entrants - a + b)));
  const candidates = patternsFrom([0], entrants, seats).map((pattern) => ({
    pattern,
    distances: [...new Set(distancesIn(pattern))],
  }));
  const gain = (distances: readonly number[]): number =>
    distances.filter((each) => !spanned.has(each)).length;

  const patterns: Table[] = [];
  while (spanned.size < Math.floor(entrants / 2)) {
    const best = candidates.reduce((a, b) => (gain(b.distances) > gain(a.distances) ? b : a));
    for (const distance of best.distances) spanned.add(distance);
    patterns.push(best.pattern);
  }
  return patterns;
}

/** Returns every ascending list of `seats` entrants that begins with `start`. */
function patternsFrom(start: Table, entrants: number, seats: number): Table[] {
  if (start.length === seats) return [start];
  const first = (start.at(-1) ?? 0) + 1;
  return Array.from({ length: entrants - first }, (_, step) => [...start, first + step]).flatMap((longer) =>
    patternsFrom(longer, entrants, seats),
  );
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
