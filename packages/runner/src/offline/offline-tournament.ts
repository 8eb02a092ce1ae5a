import {
  expectedGames,
  type Fixture,
  type Plan,
  type Progress,
  progressOf,
  type ReportedGame,
  type SeatResult,
  seatResults,
  type TournamentReport,
} from "@zmeika/competition";
import { sha256Of } from "../drivers/disguised.ts";
import { FaultTally } from "./fault-tally.ts";
import type { LineUp, PlayedGame } from "./play-game.ts";
import type { Performance } from "./player.ts";

/** The results that version 0.2.0 stored have no measure. */
export type StoredSeat = Pick<
  Performance,
  "score" | "apples" | "moves" | "crashes" | "faults" | "asked" | "slow"
> &
  Partial<Pick<Performance, "measure">>;

export interface StoredGame {
  /** The key identifies the seed and the code that played. A result with a different key is out of date. */
  readonly key: string;
  readonly number: number;
  readonly leadChanges: number;
  /** The results are ordered by seat. Null means a forfeit. */
  readonly seats: readonly (StoredSeat | null)[];
}

export interface ResultStore {
  get(number: number, key: string): StoredGame | undefined;
  add(result: StoredGame): void;
}

export interface OfflineEntrant {
  readonly name: string;
  /** This says why the entrant does not start. It is null if the entrant starts. */
  readonly problem: string | null;
  /** The stamp changes when the entrant's code changes. */
  readonly codeStamp: string;
}

const UNOPPOSED: StoredSeat = { score: 0, apples: 0, moves: 0, crashes: [], faults: [], asked: 0, slow: 0 };

/** This is the content of a game's JSON file. */
interface GameExport extends Pick<Fixture, "stage" | "round"> {
  readonly game: number;
  readonly seed: number;
  readonly replay: string | null;
  readonly players: readonly (SeatResult & Readonly<Record<"apples" | "crashes" | "faults", number>>)[];
}

export function hashOf(...parts: unknown[]): string {
  return sha256Of(JSON.stringify(parts)).slice(0, 16);
}

/**
 * The lot depends only on the seed and the names, so the order in which the entrants were given changes nothing. A
 * plain round robin of duels needs no lot, because all have the same rivals.
 */
export function drawn<Each extends { readonly name: string }>(
  plan: Omit<Plan, "absent">,
  list: readonly Each[],
  seed: number,
): readonly Each[] {
  if (plan.format === "round-robin" && plan.seats === 2 && plan.finalists === 0) return list;
  return list.toSorted((a, b) => (hashOf(seed, a.name) < hashOf(seed, b.name) ? -1 : 1));
}

/** An OfflineTournament joins a plan and its entrants with the results in the ledger. */
export class OfflineTournament {
  readonly #plan: Plan;
  readonly #entrants: readonly OfflineEntrant[];
  readonly #seed: number;
  readonly #ledger: ResultStore;
  readonly #oldStamps: readonly string[];
  readonly expectedGames: number;

  constructor(
    plan: Plan,
    entrants: readonly OfflineEntrant[],
    seed: number,
    ledger: ResultStore,
    oldStamps: readonly string[] = [],
  ) {
    this.#plan = plan;
    this.#entrants = entrants;
    this.#seed = seed;
    this.#ledger = ledger;
    this.#oldStamps = oldStamps;
    this.expectedGames = expectedGames(plan);
  }

  progress(): Progress {
    return progressOf(
      this.#plan,
      (fixture) => this.resultOf(fixture)?.seats.map((seat) => seat?.score ?? null),
      (game, seat) => {
        const stored = this.resultOf(game)?.seats[seat];
        return { faults: faultsIn(stored), measure: stored?.measure };
      },
    );
  }

  lineUpOf({ stage, round, deal, entrants }: Fixture): LineUp {
    return {
      brains: entrants,
      seed: parseInt(hashOf(this.#seed, stage, round, deal).slice(0, 8), 16) >>> 1,
    };
  }

  /** A forfeited duel has a result without being played. */
  resultOf(fixture: Fixture): StoredGame | undefined {
    const { number, entrants } = fixture;
    const isAbsent = (entrant: number): boolean => this.#plan.absent.includes(entrant);
    if (!entrants.some(isAbsent))
      return (
        this.#ledger.get(number, this.#keyOf(fixture)) ??
        this.#ledger.get(number, this.#keyOf(fixture, this.#oldStamps))
      );
    return {
      key: "",
      number,
      leadChanges: 0,
      seats: entrants.map((each) => (isAbsent(each) ? null : UNOPPOSED)),
    };
  }

  record(fixture: Fixture, { performances, leadChanges }: PlayedGame): void {
    const seats = performances.map(({ score, apples, moves, crashes, faults, asked, slow, measure }) => {
      return { score, apples, moves, crashes, faults, asked, slow, measure };
    });
    this.#ledger.add({ key: this.#keyOf(fixture), number: fixture.number, leadChanges, seats });
  }

  fileOf({ number }: Fixture): string {
    return `game-${String(number).padStart(String(this.expectedGames).length, "0")}`;
  }

  report(): Omit<TournamentReport, "title" | "terms"> {
    const { games, due, standings, podium, ties } = this.progress();
    const totals = this.#entrants.map(({ name, problem }) => ({
      name,
      problem,
      asked: 0,
      slow: 0,
      tally: new FaultTally(),
    }));
    const reported = games.map((game) => {
      const { seats = [], leadChanges = 0, key } = this.resultOf(game) ?? {};
      for (const [seat, result] of seats.entries()) {
        const total = totals[game.entrants[seat] ?? -1];
        if (!total) continue;
        total.asked += result?.asked ?? 0;
        total.slow += result?.slow ?? 0;
        for (const kind of result?.faults ?? []) total.tally.add({ ...kind, game: game.number });
      }
      return { ...game, leadChanges, file: key ? this.fileOf(game) : null };
    });
    return {
      plan: this.#plan,
      expectedGames: due.length > 0 ? Math.max(this.expectedGames, games.length + due.length) : null,
      entrants: totals.map(({ tally, ...rest }) => ({
        ...rest,
        faultKinds: tally.kinds.map(({ game = 0, ...kind }) => ({ ...kind, game })),
      })),
      standings,
      podium,
      ties,
      games: reported,
    };
  }

  exportOf(game: ReportedGame): GameExport {
    const { number, stage, round, file } = game;
    const players = seatResults(game, this.#entrants).map(({ forfeit, ...player }, seat) => {
      const stored = this.resultOf(game)?.seats[seat];
      const { apples, crashes } = stored ?? UNOPPOSED;
      return { ...player, apples, crashes: crashes.length, faults: faultsIn(stored), forfeit };
    });
    const { seed } = this.lineUpOf(game);
    return { game: number, stage, round, seed, replay: file && `${file}.zmeika`, players };
  }

  #keyOf(fixture: Fixture, stamps?: readonly string[]): string {
    return hashOf(
      this.lineUpOf(fixture),
      this.fileOf(fixture),
      fixture.entrants.map((each) => (stamps ? stamps[each] : this.#entrants[each]?.codeStamp)),
    );
  }
}

/** A forfeit, which has no stored seat, counts as one fault. */
function faultsIn(seat: StoredSeat | null | undefined): number {
  return seat?.faults.reduce((sum, { count }) => sum + count, 0) ?? 1;
}
