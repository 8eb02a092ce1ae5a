import { createHash } from "node:crypto";
import {
  expectedGames,
  type Fixture,
  type Plan,
  type Progress,
  progressOf,
  type Report,
} from "@zmeika/competition";
import { FaultTally } from "../offline/fault-tally.ts";
import type { LineUp, PlayedGame } from "../offline/play-game.ts";
import type { TriedEntrant } from "./try-entrants.ts";
import type { GameResult, Ledger, SeatResult } from "./ledger.ts";

const UNOPPOSED: SeatResult = { score: 0, apples: 0, moves: 0, crashes: [], faults: [], asked: 0, slow: 0 };

export function hashOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** A competition between these entrants, with the results that its ledger holds. */
export class Tournament {
  readonly #plan: Plan;
  readonly #entrants: readonly TriedEntrant[];
  readonly #seed: number;
  readonly #ledger: Ledger;
  readonly expectedGames: number;

  constructor(plan: Plan, entrants: readonly TriedEntrant[], seed: number, ledger: Ledger) {
    this.#plan = plan;
    this.#entrants = entrants;
    this.#seed = seed;
    this.#ledger = ledger;
    this.expectedGames = expectedGames(plan);
  }

  progress(): Progress {
    return progressOf(this.#plan, (fixture) =>
      this.resultOf(fixture)?.seats.map((seat) => seat?.score ?? null),
    );
  }

  lineUpOf({ stage, round, deal, entrants }: Fixture): LineUp {
    return {
      brains: entrants,
      seed: parseInt(hashOf(this.#seed, stage, round, deal).slice(0, 8), 16) >>> 1,
    };
  }

  /** A duel that is forfeited needs no playing. */
  resultOf(fixture: Fixture): GameResult | undefined {
    const { number, entrants } = fixture;
    const isAbsent = (entrant: number): boolean => this.#plan.absent.includes(entrant);
    if (!entrants.some(isAbsent)) return this.#ledger.get(number, this.#keyOf(fixture));
    return {
      key: "",
      number,
      leadChanges: 0,
      seats: entrants.map((each) => (isAbsent(each) ? null : UNOPPOSED)),
    };
  }

  record(fixture: Fixture, { performances, leadChanges }: PlayedGame): void {
    const seats = performances.map(({ score, apples, moves, crashes, faults, asked, slow }) => {
      return { score, apples, moves, crashes, faults, asked, slow };
    });
    this.#ledger.add({ key: this.#keyOf(fixture), number: fixture.number, leadChanges, seats });
  }

  fileOf({ number }: Fixture): string {
    return `game-${String(number).padStart(String(this.expectedGames).length, "0")}`;
  }

  report(): Omit<Report, "title" | "terms"> {
    const { games, due, standings, ties } = this.progress();
    const totals = this.#entrants.map(({ name, problem }) => ({
      name,
      problem,
      forfeits: 0,
      asked: 0,
      slow: 0,
      tally: new FaultTally(),
    }));
    const reported = games.map((game) => {
      const { seats = [], leadChanges = 0, key } = this.resultOf(game) ?? {};
      for (const [seat, result] of seats.entries()) {
        const total = totals[game.entrants[seat] ?? -1];
        if (!total) continue;
        total.forfeits += Number(!result);
        total.asked += result?.asked ?? 0;
        total.slow += result?.slow ?? 0;
        for (const kind of result?.faults ?? []) total.tally.add({ ...kind, game: game.number });
      }
      return { ...game, leadChanges, file: key ? this.fileOf(game) : null };
    });
    return {
      plan: this.#plan,
      expectedGames: due.length > 0 ? Math.max(this.expectedGames, games.length + due.length) : null,
      entrants: totals.map(({ forfeits, tally, ...rest }) => ({
        ...rest,
        faults: rest.problem ? Math.max(1, forfeits) : tally.total,
        faultKinds: tally.kinds.map(({ game = 0, ...kind }) => ({ ...kind, game })),
      })),
      standings,
      ties,
      games: reported,
    };
  }

  #keyOf(fixture: Fixture): string {
    return hashOf(
      this.lineUpOf(fixture),
      this.fileOf(fixture),
      fixture.entrants.map((each) => this.#entrants[each]?.codeStamp),
    );
  }
}
