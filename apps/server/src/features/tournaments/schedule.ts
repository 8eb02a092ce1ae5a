import { expectedRounds, livePlan, type Plan, progressOf, type Tie } from "@zmeika/competition";
import type { Pairing, TournamentGame, TournamentStanding, TournamentTerms } from "@zmeika/protocol";
import type { TournamentEntrantRow, TournamentGameRow } from "./tables.ts";

/** What a tournament's results lead to. */
export interface Schedule {
  readonly rounds: number;
  readonly played: readonly Omit<TournamentGame, "mayRepeat">[];
  /** In the order of play, without those that are being played. */
  readonly due: readonly Pairing[];
  readonly standings: readonly Omit<TournamentStanding, "name">[];
  readonly ties: readonly Tie[];
}

export function planOf(terms: TournamentTerms, entrants: readonly TournamentEntrantRow[]): Plan {
  return { ...livePlan(terms, entrants.length), lastRounds: entrants.map((each) => each.removed_after) };
}

export function scheduleOf(plan: Plan, rows: readonly TournamentGameRow[]): Schedule {
  const stored = new Map(rows.map((row) => [row.id, row]));
  const legs = new Map<string, number>();
  const played: Omit<TournamentGame, "mayRepeat">[] = [];
  const due: Pairing[] = [];
  const { standings, ties } = progressOf(plan, ({ round, entrants }) => {
    // Named by who meet, since a game that is played again can change the numbers of later ones.
    const table = [round, ...entrants.toSorted((a, b) => a - b)].join("-");
    legs.set(table, (legs.get(table) ?? 0) + 1);
    const pairing = { id: `${table}.${legs.get(table) ?? 0}`, round, entrants };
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

/** Those of the earliest round that is not over, whose entrants are all free. */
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
