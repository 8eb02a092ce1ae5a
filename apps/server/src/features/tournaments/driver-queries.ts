import { TOURNAMENT_PAUSE_MINUTES } from "@zmeika/protocol";
import type { MatchRecord } from "../../platform/records/match-record.ts";
import { write } from "../../platform/store/open.ts";
import type { Database } from "../../platform/store/tables.ts";
import { finish, start } from "./organiser-queries.ts";
import type { TournamentGameRow } from "./tables.ts";
import { bumpVersion, entrantsOf, readTournament, tournamentRow } from "./tournament-rows.ts";

/** A process that does not renew its claim for so long loses the tournament. */
const CLAIM_MS = 6000;
const RENEW_AFTER_MS = 2000;

/**
 * Starts the tournaments whose time has come, ends stale pauses, and claims for this process those that nobody drives.
 * Returns the versions of all that it drives, by id.
 */
export async function claimTournaments(
  database: Database,
  driver: string,
  now: number,
): Promise<Map<string, number>> {
  const chores = (db: Database): Promise<{ id: string; phase: string }[]> =>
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
  // Looked for first without the lock, since mostly there are none.
  if ((await chores(database)).length > 0)
    await write(database, async (db) => {
      for (const { id, phase } of await chores(db)) {
        if (phase === "open") await start(db, id, now);
        await db
          .updateTable("tournaments")
          .set({ driver, driven_until: now + CLAIM_MS })
          .where("id", "=", id)
          .execute();
        await endStalePause(db, id, now);
      }
    });
  const driven = await database
    .selectFrom("tournaments")
    .select(["id", "version"])
    .where("phase", "=", "running")
    .where("driver", "=", driver)
    .execute();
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
    db
      .updateTable("tournaments")
      .set({ driver: "", driven_until: 0 })
      .where("phase", "=", "running")
      .where("driver", "=", driver)
      .execute(),
  );
}

/** A driver's decision on one version of a tournament. */
export interface Decision {
  readonly version: number;
  readonly added?: readonly TournamentGameRow[];
  /** Matches that will never have a result, whose games are played again. */
  readonly lost?: readonly string[];
  readonly finishes?: boolean;
}

/** Returns false, and changes nothing, if this process no longer drives it or the decision is out of date. */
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
    // A pause, or a game that is to be played again, may have come since.
    if (row.version !== version && (finishes || round > row.round)) return false;
    if (finishes) await finish(db, id);
    else {
      if (lost.length > 0)
        await db
          .deleteFrom("tournament_games")
          .where("match_id", "in", lost)
          .where("scores", "is", null)
          .execute();
      if (added.length > 0) await db.insertInto("tournament_games").values(added).execute();
      await bumpVersion(db, id, { round, ...(lost.length > 0 && { settled_at: Date.now() }) });
    }
    return true;
  });
}

/** In the transaction that stores the match, so that it counts exactly once. Returns whether it counts. */
export async function countInTournament(
  db: Database,
  { id, reason, standings }: MatchRecord,
): Promise<boolean> {
  const game = await db
    .selectFrom("tournament_games")
    .select(["tournament", "entrants"])
    .where("match_id", "=", id)
    .executeTakeFirst();
  if (!game) return false;
  const counts = reason !== "interrupted";
  const entrants = await entrantsOf(db, game.tournament);
  const seated = JSON.parse(game.entrants) as number[];
  const isOut = (seat: number): boolean => entrants[seated[seat] ?? -1]?.removed_after !== null;
  const scores = standings
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, left, score }) => (left || isOut(seat) ? null : score));
  if (counts)
    await db
      .updateTable("tournament_games")
      .set({ scores: JSON.stringify(scores), room: "", process: "" })
      .where("match_id", "=", id)
      .execute();
  else await db.deleteFrom("tournament_games").where("match_id", "=", id).execute();
  await bumpVersion(db, game.tournament, { settled_at: Date.now() });
  return counts;
}
