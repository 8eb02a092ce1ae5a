import {
  expectedGames,
  type Fixture,
  type Plan,
  type Progress,
  progressOf,
  type SeatCounts,
  type TournamentReport,
} from "@zmeika/competition";
import { FaultTally } from "./fault-tally.ts";
import { gameSeedOf, hashOf } from "./lot.ts";
import type { LineUp, PlayedGame, ReplayTexts } from "./play-game.ts";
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
  add(result: StoredGame, texts: PlayedGame["texts"]): void;
}

export interface OfflineEntrant {
  readonly name: string;
  /** This says why the entrant does not start. It is null if the entrant starts. */
  readonly problem: string | null;
  /** The stamp changes when the entrant's code changes. */
  readonly codeStamp: string;
}

const UNOPPOSED: StoredSeat = { score: 0, apples: 0, moves: 0, crashes: [], faults: [], asked: 0, slow: 0 };

/** A GameHost plays the games of a tournament, on a command's threads or on a page's. */
export interface GameHost {
  readonly signal: AbortSignal;
  /** Gives each game with the index of its line-up, and ends early after the signal. */
  play(lineUps: LineUp[]): AsyncIterable<[index: number, game: PlayedGame]>;
  save?(fixture: Fixture, texts: ReplayTexts): Promise<void> | void;
  show(played: number, all: number): void;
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

  lineUpOf(fixture: Fixture): LineUp {
    return { brains: fixture.entrants, seed: gameSeedOf(this.#seed, fixture) };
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

  record(fixture: Fixture, { performances, leadChanges, texts }: PlayedGame): void {
    const seats = performances.map(({ score, apples, moves, crashes, faults, asked, slow, measure }) => {
      return { score, apples, moves, crashes, faults, asked, slow, measure };
    });
    this.#ledger.add({ key: this.#keyOf(fixture), number: fixture.number, leadChanges, seats }, texts);
  }

  /** Plays the games that are due, round after round, until the tournament is over or the host's signal stops it. */
  async playOut(host: GameHost): Promise<void> {
    let { games, due } = this.progress();
    while (due.length > 0 && !host.signal.aborted) {
      const all = Math.max(this.expectedGames, games.length + due.length);
      let played = games.length;
      host.show(played, all);
      for await (const [index, game] of host.play(due.map((fixture) => this.lineUpOf(fixture)))) {
        const fixture = due[index];
        if (!fixture) continue;
        // The files are saved first, so that every game in the ledger has its files.
        if (game.texts) await host.save?.(fixture, game.texts);
        this.record(fixture, game);
        host.show(++played, all);
      }
      ({ games, due } = this.progress());
    }
  }

  fileOf({ number }: Pick<Fixture, "number">): string {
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
      const counts = seats.map((seat): SeatCounts => [
        seat?.apples ?? 0,
        seat?.crashes.length ?? 0,
        faultsIn(seat),
      ]);
      return { ...game, leadChanges, counts, file: key ? this.fileOf(game) : null };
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
