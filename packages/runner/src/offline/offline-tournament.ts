import {
  EDITION,
  expectedGames,
  type Fixture,
  type Plan,
  type Progress,
  progressOf,
  type ReportedGame,
  rounded,
  type SeatResult,
  seatResults,
  type Standing,
  type TournamentReport,
  usualRounds,
  wilson,
} from "@zmeika/competition";
import { sha256Of } from "../drivers/disguised.ts";
import { FaultTally } from "./fault-tally.ts";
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

/** This is what an organiser chooses. The rest of a plan follows from the number of entrants. */
export interface PlanChoice extends Pick<Plan, "format" | "seats" | "thirdPlace"> {
  /** Each pairing has this many games. */
  readonly games?: number | undefined;
  readonly rounds?: number | undefined;
  /** This many entrants go on to a knockout. */
  readonly final?: number | undefined;
}

/** A GameHost plays the games of a tournament, on a command's threads or on a page's. */
export interface GameHost {
  readonly signal: AbortSignal;
  /** Gives each game with the index of its line-up, and ends early after the signal. */
  play(lineUps: LineUp[]): AsyncIterable<[index: number, game: PlayedGame]>;
  save(fixture: Fixture, texts: ReplayTexts): Promise<void> | void;
  show(played: number, all: number): void;
}

export function planOf(
  { format, seats, games, rounds, final = 0, thirdPlace }: PlanChoice,
  entrants: number,
): Omit<Plan, "absent"> {
  if (rounds !== undefined && format !== "swiss") throw new Error("--rounds needs --format swiss.");
  if (final > entrants)
    throw new Error(`--final ${final} needs at least ${final} entrants, but there are only ${entrants}.`);
  if (thirdPlace && final < 4) throw new Error("--third-place needs --final 4 or more.");
  const usualGames = Math.min(seats, entrants) === 3 ? 3 : 4;
  return {
    entrants,
    format,
    seats,
    games: games ?? usualGames,
    rounds: rounds ?? usualRounds(entrants),
    finalists: final,
    thirdPlace,
    edition: EDITION,
  };
}

/** The added fields have the names of the columns in `standings.csv`. */
export interface StandingRow extends Standing {
  readonly name: string;
  readonly share_low: number;
  readonly share_high: number;
  readonly error: string | null;
}

export function standingRows({ standings, entrants }: TournamentReport): StandingRow[] {
  return standings.map((row) => {
    const { name = "", problem = null } = entrants[row.entrant] ?? {};
    const [low, high] = wilson(row.share * row.games, row.games);
    return {
      ...row,
      name,
      share: rounded(row.share),
      share_low: rounded(low),
      share_high: rounded(high),
      error: problem,
    };
  });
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
        if (game.texts) await host.save(fixture, game.texts);
        this.record(fixture, game);
        host.show(++played, all);
      }
      ({ games, due } = this.progress());
    }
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
