// A tournament can have thousands of games, so these queries return finished replies.
import { seatResults } from "@zmeika/competition";
import { gamesCsv, standingsCsv } from "@zmeika/competition/csv";
import { refusalFor, type TournamentGame } from "@zmeika/protocol";
import { type Body, jsonBody, textBody } from "../../platform/net/body.ts";
import type { Database } from "../../platform/store/tables.ts";
import { ownView } from "./own-view.ts";
import { readTournament, type StoredTournament } from "./tournament-rows.ts";
import { mayRepeat, viewOf } from "./view-queries.ts";

export type Export = "games" | "tournament.json" | "standings.csv" | "games.csv";

export async function tournamentExport(
  db: Database,
  id: string,
  kind: Export,
  keyId: string | undefined,
): Promise<Body> {
  const stored = await readTournament(db, id);
  if (!stored) throw refusalFor("tournamentGone");
  if (kind === "games") return jsonBody({ games: gamesOf(stored) });
  const tournament = ownView(await viewOf(db, stored), keyId);
  const file = `${id}-${kind}`;
  if (kind === "tournament.json") return jsonBody({ ...tournament, results: gamesOf(stored) }, file);
  if (kind === "standings.csv") return textBody("csv", standingsCsv(tournament.standings), file);
  const games = stored.schedule.played.map((game, index) => ({
    game: index + 1,
    round: game.round,
    match: game.match,
    players: seatResults(game, tournament.entrants),
  }));
  return textBody("csv", gamesCsv(games), file);
}

/** Returns the finished games, in the order of play. */
function gamesOf(stored: StoredTournament): TournamentGame[] {
  return stored.schedule.played.map((game) => ({ ...game, mayRepeat: mayRepeat(game, stored) }));
}
