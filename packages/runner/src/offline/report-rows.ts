import {
  type Fixture,
  rounded,
  type SeatResult,
  seatResults,
  type Standing,
  type TournamentReport,
  wilson,
} from "@zmeika/competition";
import { gameSeedOf } from "./lot.ts";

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

/** This is the content of a game's JSON file, and of its lines in `games.csv`. */
interface GameRow extends Pick<Fixture, "stage" | "round"> {
  readonly game: number;
  readonly seed: number;
  readonly replay: string | null;
  readonly players: readonly (SeatResult & Readonly<Record<"apples" | "crashes" | "faults", number>>)[];
}

export function gameRows({ games, entrants, terms }: TournamentReport): GameRow[] {
  return games.map((game) => {
    const { number, stage, round, file, counts } = game;
    const players = seatResults(game, entrants).map(({ forfeit, ...player }, seat) => {
      const [apples, crashes, faults] = counts[seat] ?? [0, 0, 0];
      return { ...player, apples, crashes, faults, forfeit };
    });
    const seed = gameSeedOf(terms.seed, game);
    return { game: number, stage, round, seed, replay: file && `${file}.zmeika`, players };
  });
}
