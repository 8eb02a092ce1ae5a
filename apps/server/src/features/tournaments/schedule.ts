import {
  expectedRounds,
  livePlan,
  type Measure,
  type Plan,
  type Progress,
  progressOf,
  type Round,
  type Scores,
  type Standing,
} from "@zmeika/competition";
import type { Pairing, TournamentGame, TournamentStanding, TournamentTerms } from "@zmeika/protocol";
import type { TournamentEntrantRow, TournamentGameRow, TournamentRow } from "./tables.ts";

/** Holds everything that follows from a tournament's results so far. */
export interface Schedule extends Pick<Progress, "pairings" | "podium" | "ties"> {
  readonly rounds: number;
  readonly played: readonly Omit<TournamentGame, "mayRepeat">[];
  /** Lists the games still to be opened, in the order of play. */
  readonly due: readonly Pairing[];
  readonly standings: readonly Omit<TournamentStanding, "name">[];
}

export function planOf(
  row: TournamentRow,
  terms: TournamentTerms,
  entries: readonly TournamentEntrantRow[],
): Plan {
  return {
    ...livePlan(terms, entries.length),
    edition: row.edition,
    joinedAfter: entries.map((each) => each.joined_after),
    leftAfter: entries.map((each) => each.removed_after),
    removed: entries.flatMap((each, entrant) =>
      each.removed_after === null || each.withdrew ? [] : entrant,
    ),
    pairings: JSON.parse(row.pairings) as Round[],
    hasEnded: row.phase === "finished",
  };
}

export function scheduleOf(plan: Plan, rows: readonly TournamentGameRow[]): Schedule {
  const stored = new Map(rows.map((row) => [row.id, row]));
  const legs = new Map<string, number>();
  /** Holds the id of each fixture at its number. */
  const ids: string[] = [];
  const rowOf = ({ number }: { number: number }): TournamentGameRow | undefined =>
    stored.get(ids[number] ?? "");
  const { games, due, standings, ...rest } = progressOf(
    plan,
    ({ number, round, entrants }) => {
      // A game's id names its entrants, because repeating a game can change the order of later games.
      const meeting = [round, ...entrants.toSorted((a, b) => a - b)].join("-");
      legs.set(meeting, (legs.get(meeting) ?? 0) + 1);
      ids[number] = `${meeting}.${legs.get(meeting) ?? 0}`;
      const scores = rowOf({ number })?.scores;
      return scores ? (JSON.parse(scores) as Scores) : undefined;
    },
    (game, seat) => {
      const { match_id, measures } = rowOf(game) ?? {};
      return {
        isWalkover: !match_id,
        measure: measures ? (JSON.parse(measures) as Measure[])[seat] : undefined,
      };
    },
  );
  const pairingOf = ({ number, round, entrants }: Progress["due"][number]): Pairing => ({
    id: ids[number] ?? "",
    round,
    entrants,
  });
  return {
    ...rest,
    rounds: expectedRounds(plan),
    played: games.map((game) => ({
      ...pairingOf(game),
      scores: game.scores,
      match: rowOf(game)?.match_id ?? null,
    })),
    due: due.filter((game) => !rowOf(game)).map(pairingOf),
    standings: standings.map(withoutShare),
  };
}

/** A live tournament's replies and files have no share of the points. */
function withoutShare(standing: Standing): Omit<Standing, "share"> {
  const row: Omit<Standing, "share"> & { share?: number } = { ...standing };
  delete row.share;
  return row;
}

/** Returns the games of the earliest unfinished round whose entrants are all free. */
export function readyGames(due: readonly Pairing[], playing: readonly Pairing[]): Pairing[] {
  const round = Math.min(due[0]?.round ?? Infinity, ...playing.map((each) => each.round));
  const busy = new Set(playing.flatMap(({ entrants }) => entrants));
  return due.filter((game) => {
    if (game.round !== round || game.entrants.some((entrant) => busy.has(entrant))) return false;
    for (const entrant of game.entrants) busy.add(entrant);
    return true;
  });
}

export function nextGames(due: readonly Pairing[]): Pairing[] {
  const seen = new Set<number>();
  return due.filter(({ entrants }) => {
    const before = seen.size;
    for (const entrant of entrants) seen.add(entrant);
    return seen.size > before;
  });
}
