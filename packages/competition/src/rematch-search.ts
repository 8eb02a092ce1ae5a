import type { Random } from "@zmeika/rules";
import { type Entrant, MOST_ENTRANTS, type Round, type Table } from "./competition.ts";

/** There is one more number than there are entrants, for the stand-in of a bye. */
const SIDE = MOST_ENTRANTS + 1;
/** A search gives up after this many swaps for each seat. It counts no time, so its result is always the same. */
const STEPS_A_SEAT = 50;
/** A large search gives up sooner, when it has weighed this many swaps. */
const MOST_WEIGHED = 60_000;
/** One in this many swaps is made at random, to get out of a dead end. */
const RANDOM_EVERY = 30;

/** Looks for rounds in which nobody meets twice, by swapping entrants who have a rematch to better tables. */
export class RematchSearch {
  /** The entrants have enough new rivals for at most this many rounds. */
  readonly mostRounds: number;
  readonly #field: readonly Entrant[];
  readonly #met = new Uint8Array(SIDE * SIDE);
  readonly #random: Random;

  /** `shape` is any round of the entrants who are to be paired. */
  constructor(shape: Round, earlier: readonly Table[], random: Random) {
    const field = (this.#field = shape.flat());
    this.#random = random;
    for (const table of earlier) for (const a of table) for (const b of table) this.#met[SIDE * a + b] = 1;
    const strangers = field.map((a) => field.filter((b) => a !== b && !this.#met[SIDE * a + b]).length);
    const rivals = shape.map(({ length }) => length - 1);
    const meetings = rivals.reduce((sum, count) => sum + count * (count + 1), 0);
    this.mostRounds = Math.floor(
      Math.min(Math.min(...strangers) / Math.min(...rivals), strangers.reduce((a, b) => a + b) / meetings),
    );
  }

  /** Returns whether a round seats exactly these entrants, and has no rematch. */
  fits(round: Round): boolean {
    const isNew = (a: Entrant, table: Table): boolean =>
      this.#field.includes(a) && table.every((b) => a === b || !this.#met[SIDE * a + b]);
    return (
      round.flat().length === this.#field.length &&
      round.every((table) => table.every((a) => isNew(a, table)))
    );
  }

  /** Starts from these rounds, and leaves the first `kept` tables of the first round as they are. */
  run(start: readonly Round[], kept: number): Round[] | null {
    const rounds = start.map((round) => round.map((table) => [...table]));
    const counts = this.#met.slice();
    const count = (table: Table, seat: number, change: number): void => {
      const a = table[seat] ?? 0;
      for (const b of table)
        if (a !== b) counts[SIDE * a + b] = counts[SIDE * b + a] = (counts[SIDE * a + b] ?? 0) + change;
    };
    for (const table of rounds.flat()) table.forEach((_, seat) => count(table.slice(seat), 0, 1));
    /** Counts those at the table, except in this seat, whom `a` meets more often than `allowed`. */
    const rematches = (a: Entrant, table: Table, seat: number, allowed: number): number => {
      let sum = 0;
      for (let at = 0; at < table.length; at++)
        if (at !== seat && (counts[SIDE * a + (table[at] ?? 0)] ?? 0) > allowed) sum++;
      return sum;
    };
    const seatsIn = (tables: Entrant[][]): Seat[] =>
      tables.flatMap((table) => table.map((_, seat) => ({ table, seat, tables })));
    const hasRematch = ({ table, seat }: Seat): boolean => rematches(table[seat] ?? 0, table, seat, 1) > 0;
    const seats = rounds.flatMap((round, index) => seatsIn(round.slice(index === 0 ? kept : 0)));

    const steps = Math.min(STEPS_A_SEAT * seats.length, MOST_WEIGHED / this.#field.length);
    for (let step = 0; step <= steps; step++) {
      const own = this.#anyOf(seats, hasRematch);
      if (!own) return seatsIn(rounds[0] ?? []).some(hasRematch) ? null : rounds;
      const a = own.table[own.seat] ?? 0;
      const isRandom = this.#random.below(RANDOM_EVERY) === 0;
      let best: Omit<Seat, "tables">[] = [];
      let least = Infinity;
      for (const table of own.tables) {
        for (let seat = 0; table !== own.table && seat < table.length; seat++) {
          const b = table[seat] ?? 0;
          const cost = isRandom
            ? 0
            : rematches(a, table, seat, 0) +
              rematches(b, own.table, own.seat, 0) -
              rematches(b, table, seat, 1);
          if (cost < least) best = [];
          if (cost <= least) best.push({ table, seat });
          least = Math.min(least, cost);
        }
      }
      if (best.length === 0) continue;
      const other = this.#random.pick(best);
      for (const { table, seat } of [own, other]) count(table, seat, -1);
      own.table[own.seat] = other.table[other.seat] ?? 0;
      other.table[other.seat] = a;
      for (const { table, seat } of [own, other]) count(table, seat, 1);
    }
    return null;
  }

  #anyOf(seats: readonly Seat[], test: (seat: Seat) => boolean): Seat | undefined {
    const first = this.#random.below(seats.length || 1);
    for (let step = 0; step < seats.length; step++) {
      const seat = seats[(first + step) % seats.length];
      if (seat && test(seat)) return seat;
    }
    return undefined;
  }
}

interface Seat {
  readonly table: Entrant[];
  readonly seat: number;
  /** The entrant in this seat may be swapped to any of these tables. */
  readonly tables: readonly Entrant[][];
}
