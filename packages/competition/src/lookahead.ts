import { type Random, seededRandom } from "@zmeika/rules";
import { type Entrant, MOST_ENTRANTS, type Round, type Table } from "./competition.ts";
import { RematchSearch } from "./rematch-search.ts";
import { roundRobin } from "./round-robin.ts";

/** Whoever sits with this stand-in has the bye, so that a second bye is a rematch like any other. */
const NOBODY = MOST_ENTRANTS;

/**
 * The closest Swiss round can leave no way to pair a later round without a rematch. A Lookahead therefore accepts a
 * round only together with a spare schedule for the rounds after it.
 */
export class Lookahead {
  /** These rounds have no rematch, whatever the results will be. */
  #spare: readonly Round[] = [];

  /**
   * Returns `closest` if it leaves a way, or else a round that keeps as many of its first tables as possible. `rounds`
   * includes this round.
   */
  amend(closest: Round, mayRest: readonly Entrant[], earlier: readonly Table[], rounds: number): Round {
    const wanted = closest.map((table) => (table.length === 1 ? [...table, NOBODY] : table));
    const field = wanted.flat();
    const rested = field.filter((entrant) => !mayRest.includes(entrant) && entrant !== NOBODY);
    const met = [...earlier, ...rested.map((entrant) => [entrant, NOBODY])];
    const random = seededRandom(earlier.length);
    const search = new RematchSearch(wanted, met, random);
    // If there are too many rounds, the rematches come as late as possible.
    const count = Math.min(rounds, search.mostRounds);
    const isDuels = wanted.every(({ length }) => length === 2);
    if (earlier.length === 0 && isDuels) this.#spare = circleOf(field);
    const spare = this.#spare.filter((round) => search.fits(round)).slice(0, count);
    // The spare round that has the bye or the top table of the closest round is the nearest to it.
    const isNearest = (round: Round): boolean =>
      round.some((table) => wanted[0]?.every((entrant) => table.includes(entrant)));
    spare.sort((a, b) => Number(isNearest(b)) - Number(isNearest(a)));
    const later = Array.from({ length: count - 1 }, (_, index) => spare[index + 1] ?? dealt(wanted, random));

    let found: readonly Round[] | null = null;
    for (const kept of count === 0 ? [] : keptTables(wanted.length))
      if ((found = search.run([wanted, ...later], kept))) break;
    const [chosen = wanted, ...rest] = found ?? (spare.length === count ? spare : []);
    this.#spare = rest;
    // The better entrant is named first, as in the closest round.
    const byRank = (a: Entrant, b: Entrant): number => field.indexOf(a) - field.indexOf(b);
    return chosen.map((table) => table.filter((entrant) => entrant !== NOBODY).sort(byRank));
  }
}

/** Each try keeps half as many of the first tables as the try before it. */
function keptTables(tables: number): number[] {
  return tables === 0 ? [0] : [tables, ...keptTables(Math.floor(tables / 2))];
}

/** A round robin of duels never has a rematch. */
function circleOf(field: readonly Entrant[]): Round[] {
  return roundRobin(field.length, 2).map((round) =>
    round.map((table) => table.flatMap((index) => field[index] ?? [])),
  );
}

/** Deals the entrants of a round at random to tables of the same sizes. */
function dealt(round: Round, random: Random): Round {
  const waiting = round.flat();
  return round.map((table) => table.flatMap(() => waiting.splice(random.below(waiting.length), 1)));
}
