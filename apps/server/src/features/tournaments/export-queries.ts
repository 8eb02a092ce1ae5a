// A tournament can have thousands of games, so these queries return finished replies.
import { setImmediate } from "node:timers/promises";
import { seatResults } from "@zmeika/competition";
import { gamesCsv, standingsCsv } from "@zmeika/competition/csv";
import { refusalFor, type TournamentGame } from "@zmeika/protocol";
import { type Body, jsonBody, textBody } from "../../platform/net/body.ts";
import type { Database } from "../../platform/store/tables.ts";
import { ownView } from "./own-view.ts";
import { readTournament, type StoredTournament } from "./tournament-rows.ts";
import { mayRepeat, viewOf } from "./view-queries.ts";

/** Other queries get a turn after each this many games of a CSV file. */
const GAMES_AT_ONCE = 200;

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
  const { played } = stored.schedule;
  const parts = [];
  for (let first = 0; first === 0 || first < played.length; first += GAMES_AT_ONCE) {
    const games = played.slice(first, first + GAMES_AT_ONCE).map((game, index) => ({
      game: first + index + 1,
      round: game.round,
      match: game.match,
      correction: tournament.corrections
        .filter(({ id }) => id === game.id)
        .map(({ was, reason }) => `was ${was.map((score) => score ?? "forfeit").join(" : ")}, ${reason}`)
        .join("; "),
      players: seatResults(game, tournament.entrants),
    }));
    const text = gamesCsv(games);
    // Only the first part keeps its header.
    parts.push(first === 0 ? text : text.slice(text.indexOf("\n") + 1));
    await setImmediate();
  }
  return textBody("csv", parts.join(""), file);
}

/** Returns the finished games, in the order of play. */
function gamesOf(stored: StoredTournament): TournamentGame[] {
  return stored.schedule.played.map((game) => ({ ...game, mayRepeat: mayRepeat(game, stored) }));
}
