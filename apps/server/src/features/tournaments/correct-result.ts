import type { Scores, Tie } from "@zmeika/competition";
import { type Correction, MOST_CORRECTIONS, refusalFor } from "@zmeika/protocol";
import { type Database, isoTime, updateRows } from "../../platform/store/tables.ts";
import { bumpVersion, readTournament, storePlaces, type StoredTournament } from "./tournament-rows.ts";

export interface CorrectionRequest {
  readonly game: string;
  readonly scores: Scores;
  readonly reason: string;
}

/** Changes a game's scores, also after the end. The games that have been played since stay as they are. */
export async function correctResult(
  db: Database,
  id: string,
  { game: gameId, scores, reason }: CorrectionRequest,
  now: number,
): Promise<void> {
  const before = await readTournament(db, id);
  const game = before?.schedule.played.find((each) => each.id === gameId);
  if (!before || !game) throw refusalFor("noSuchResult");
  const { row, schedule } = before;
  const { round, entrants } = game;
  if (scores.length !== entrants.length) throw refusalFor("wrongScoreCount", { seats: entrants.length });
  if (scores.every((score, seat) => score === game.scores[seat])) return;
  const earlier = JSON.parse(row.corrections) as Correction[];
  if (earlier.length >= MOST_CORRECTIONS) throw refusalFor("tooManyCorrections", { most: MOST_CORRECTIONS });

  const correction: Correction = {
    id: gameId,
    round,
    entrants,
    match: game.match,
    was: game.scores,
    scores,
    reason,
    at: isoTime(now),
  };
  await updateRows(
    db,
    "tournament_games",
    { tournament: id, id: gameId },
    { scores: JSON.stringify(scores) },
  );
  await bumpVersion(db, id, {
    corrections: JSON.stringify([...earlier, correction]),
    // The rounds that an earlier version began are not stored yet.
    pairings: JSON.stringify(schedule.pairings.slice(0, row.round)),
  });

  const throughIn = (ties: readonly Tie[] = []): string | undefined =>
    ties
      .find((tie) => tie.round === round && tie.entrants.includes(entrants[0] ?? -1))
      ?.through.toSorted()
      .join();
  const was = throughIn(schedule.ties);
  const is = throughIn((await readTournament(db, id))?.schedule.ties);
  // A later round rests on who went through, and a finished tournament cannot play extra games.
  if (is !== was && (round < row.round || (row.phase === "finished" && !is)))
    throw refusalFor("correctionChangesGames");
  if (row.phase === "finished") await storePlaces(db, id);
}

/** Leaves out the corrections of games that were played again, or that no longer count. */
export function correctionsOf({ row, schedule }: StoredTournament): Correction[] {
  return (JSON.parse(row.corrections) as Correction[]).filter(({ id, match }) =>
    schedule.played.some((game) => game.id === id && game.match === match),
  );
}
