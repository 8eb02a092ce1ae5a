import { expectedRounds, livePlan, progressOf, type Tie } from "@zmeika/competition";
import type { Pairing, TournamentGame, TournamentStanding, TournamentTerms } from "@zmeika/protocol";
import type { TournamentEntrantRow, TournamentGameRow } from "./tables.ts";

/** Holds everything that follows from a tournament's results so far. */
export interface Schedule {
  readonly rounds: number;
  readonly played: readonly Omit<TournamentGame, "mayRepeat">[];
  /** Lists the games still to be opened, in the order of play. */
  readonly due: readonly Pairing[];
  readonly standings: readonly Omit<TournamentStanding, "name">[];
  readonly ties: readonly Tie[];
}

export function scheduleOf(
  terms: TournamentTerms,
  entries: readonly TournamentEntrantRow[],
  rows: readonly TournamentGameRow[],
): Schedule {
  const plan = { ...livePlan(terms, entries.length), lastRounds: entries.map((each) => each.removed_after) };
  const stored = new Map(rows.map((row) => [row.id, row]));
  const legs = new Map<string, number>();
  const played: Omit<TournamentGame, "mayRepeat">[] = [];
  const due: Pairing[] = [];
  const { standings, ties } = progressOf(plan, ({ round, entrants }) => {
    // A game's id names its entrants, because repeating a game can change the order of later games.
    const meeting = [round, ...entrants.toSorted((a, b) => a - b)].join("-");
    legs.set(meeting, (legs.get(meeting) ?? 0) + 1);
    const pairing = { id: `${meeting}.${legs.get(meeting) ?? 0}`, round, entrants };
    const row = stored.get(pairing.id);
    if (!row) due.push(pairing);
    if (!row?.scores) return undefined;
    const scores = JSON.parse(row.scores) as TournamentGame["scores"];
    played.push({ ...pairing, scores, match: row.match_id });
    return scores;
  });

  return {
    rounds: expectedRounds(plan),
    played,
    due,
    ties,
    standings: standings.map(({ entrant, place, points, games, wins, draws, faults, byes }) => {
      return { entrant, place, points, games, wins, draws, faults, byes };
    }),
  };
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
