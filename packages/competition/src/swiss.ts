import type { Entrant, Round, Table } from "./competition.ts";

/**
 * The search stops after this many tries, because a round without a rematch can take too long to find late in a
 * tournament.
 */
const MOST_TRIES = 20_000;

/** This many rounds are enough to find a winner and to rank the other entrants. */
export function usualRounds(entrants: number): number {
  return Math.min(entrants - 1, Math.ceil(Math.log2(entrants)) + 2);
}

/** The sizes are as even as possible, with the larger tables first. Only duels can leave an entrant without a table. */
export function tableSizes(entrants: number, seats: number): number[] {
  const seated = seats === 2 ? entrants - (entrants % 2) : entrants;
  const count = Math.ceil(seated / seats);
  return Array.from({ length: count }, (_, table) => Math.ceil((seated - table) / count));
}

/**
 * Seats neighbours in the standings together, with as few rematches as it can find. If one entrant is left over, the
 * bye goes to the lowest of `mayRest`, and comes first in the round.
 */
export function closestRound(
  ranked: readonly Entrant[],
  mayRest: readonly Entrant[],
  earlier: readonly Table[],
  seats: number,
): Round {
  const sizes = tableSizes(ranked.length, seats);
  const bye = seats === 2 && ranked.length % 2 === 1 ? mayRest.slice(-1) : [];
  const order = ranked.filter((entrant) => !bye.includes(entrant));

  const met: number[][] = [];
  for (const table of earlier) {
    for (const a of table) {
      const row = (met[a] ??= []);
      for (const b of table) row[b] = (row[b] ?? 0) + 1;
    }
  }
  const rematches = (a: Entrant, table: Table): number =>
    table.reduce((sum, b) => sum + (met[a]?.[b] ?? 0), 0);

  let best = { tables: [] as readonly Table[], cost: Infinity };
  let tries = 0;
  const seat = (tables: readonly Table[], table: Table, waiting: readonly Entrant[], cost: number): void => {
    if (cost >= best.cost || (tries++ > MOST_TRIES && best.cost < Infinity)) return;
    if (table.length === sizes[tables.length]) seat([...tables, table], [], waiting, cost);
    else if (waiting.length === 0) best = { tables, cost };
    else {
      // The best entrant who is still waiting takes the first seat of each table.
      const candidates = table.length === 0 ? waiting.slice(0, 1) : waiting;
      for (const next of candidates.toSorted((a, b) => rematches(a, table) - rematches(b, table)))
        seat(
          tables,
          [...table, next],
          waiting.filter((each) => each !== next),
          cost + rematches(next, table),
        );
    }
  };
  seat([], [], order, 0);
  const tables = best.cost > 0 ? untangled(best.tables, rematches) : best.tables;
  return bye.length > 0 ? [bye, ...tables] : tables;
}

/**
 * The search may run out of tries on its last tables. This function then removes rematches by swapping entrants with
 * the nearest table where a swap helps.
 */
function untangled(
  tables: readonly Table[],
  rematches: (a: Entrant, table: Table) => number,
): readonly Table[] {
  const costOf = (table: Table): number =>
    table.reduce((sum, a, seat) => sum + rematches(a, table.slice(0, seat)), 0);
  for (const [index, own] of tables.entries()) {
    if (costOf(own) === 0) continue;
    const others = [...tables.entries()]
      .filter(([at]) => at !== index)
      .sort(([a], [b]) => Math.abs(a - index) - Math.abs(b - index));
    for (const [at, other] of others) {
      const swaps = own.flatMap((a, seat) =>
        other.map((b, otherSeat) => [own.with(seat, b), other.with(otherSeat, a)] as const),
      );
      const better = swaps.find(([a, b]) => costOf(a) + costOf(b) < costOf(own) + costOf(other));
      if (better) return untangled(tables.with(index, better[0]).with(at, better[1]), rematches);
    }
  }
  return tables;
}
