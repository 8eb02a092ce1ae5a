import { TOURNAMENT_PAUSE_MINUTES } from "@zmeika/protocol";
import type { MatchRecord } from "../../platform/records/match-record.ts";
import {
  type Database,
  deleteRows,
  findRow,
  findRows,
  updateRows,
  write,
} from "../../platform/store/tables.ts";
import { finishTournament, startTournament } from "./organiser-queries.ts";
import type { TournamentGameRow } from "./tables.ts";
import { bumpVersion, entrantsOf, readTournament, tournamentRow } from "./tournament-rows.ts";

/** A process loses a tournament if it does not renew its claim within this time. */
const CLAIM_MS = 6000;
const RENEW_AFTER_MS = 2000;

/**
 * Starts the tournaments that are due, and ends pauses that have lasted too long. Claims for this process the
 * tournaments that no process drives. Returns the version of each tournament that this process drives, by id.
 */
export async function claimTournaments(
  database: Database,
  driver: string,
  now: number,
): Promise<Map<string, number>> {
  const needingWork = (db: Database): Promise<{ id: string; phase: string }[]> =>
    db
      .selectFrom("tournaments")
      .select(["id", "phase"])
      .where("phase", "in", ["open", "running"])
      .where((eb) => {
        const entrants = eb
          .selectFrom("entrants")
          .whereRef("tournament", "=", "tournaments.id")
          .where("removed_after", "is", null);
        return eb.or([
          eb("starts_at", "<=", now).and(entrants.select(eb.fn.countAll().as("count")), ">", 1),
          eb("phase", "=", "running").and(
            eb("driven_until", "<", now).or(
              eb("driver", "=", driver).and("driven_until", "<", now + CLAIM_MS - RENEW_AFTER_MS),
            ),
          ),
        ]);
      })
      .execute();
  // There is usually no work, so the first check does not take the lock.
  if ((await needingWork(database)).length > 0)
    await write(database, async (db) => {
      for (const { id, phase } of await needingWork(db)) {
        if (phase === "open") await startTournament(db, id, now);
        await updateRows(db, "tournaments", { id }, { driver, driven_until: now + CLAIM_MS });
        await endStalePause(db, id, now);
      }
    });
  const driven = await findRows(database, "tournaments", { phase: "running", driver });
  return new Map(driven.map(({ id, version }) => [id, version]));
}

async function endStalePause(db: Database, id: string, now: number): Promise<void> {
  const row = await tournamentRow(db, id);
  if (!row?.paused || row.settled_at > now - TOURNAMENT_PAUSE_MINUTES * 60_000) return;
  if ((await readTournament(db, id))?.playing.length === 0)
    await bumpVersion(db, id, { paused: 0, settled_at: now });
}

export async function releaseTournaments(database: Database, driver: string): Promise<void> {
  await write(database, (db) =>
    updateRows(db, "tournaments", { phase: "running", driver }, { driver: "", driven_until: 0 }),
  );
}

/** Holds what a driver has decided for one version of a tournament. */
export interface Decision {
  readonly version: number;
  readonly added?: readonly TournamentGameRow[];
  /** These matches will never have a result, so their games are played again. */
  readonly lost?: readonly string[];
  readonly finishes?: boolean;
}

/** Returns false and changes nothing if another process now drives the tournament, or the decision is out of date. */
export function applyDecision(
  database: Database,
  id: string,
  driver: string,
  decision: Decision,
): Promise<boolean> {
  const { added = [], lost = [], finishes = false, version } = decision;
  return write(database, async (db) => {
    const row = await tournamentRow(db, id);
    if (row?.phase !== "running" || row.driver !== driver) return false;
    const round = Math.max(row.round, ...added.map((game) => game.round));
    // Since the decision, the organiser may have paused the tournament or asked to repeat a game.
    if (row.version !== version && (finishes || round > row.round)) return false;
    if (finishes) await finishTournament(db, id);
    else {
      for (const match_id of lost) await deleteRows(db, "tournament_games", { match_id, scores: null });
      if (added.length > 0) await db.insertInto("tournament_games").values(added).execute();
      await bumpVersion(db, id, { round, ...(lost.length > 0 && { settled_at: Date.now() }) });
    }
    return true;
  });
}

/** Runs in the transaction that stores a match, so that its result counts once. Returns whether it counts. */
export async function countInTournament(
  db: Database,
  { id, reason, standings }: MatchRecord,
): Promise<boolean> {
  const game = await findRow(db, "tournament_games", { match_id: id });
  if (!game) return false;
  const counts = reason !== "interrupted";
  const entrants = await entrantsOf(db, game.tournament);
  const seated = JSON.parse(game.entrants) as number[];
  const isOut = (seat: number): boolean => entrants[seated[seat] ?? -1]?.removed_after !== null;
  const scores = standings
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, left, score }) => (left || isOut(seat) ? null : score));
  if (counts)
    await updateRows(
      db,
      "tournament_games",
      { match_id: id },
      { scores: JSON.stringify(scores), room: "", process: "" },
    );
  else await deleteRows(db, "tournament_games", { match_id: id });
  await bumpVersion(db, game.tournament, { settled_at: Date.now() });
  return counts;
}
