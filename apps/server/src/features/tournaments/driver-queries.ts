import type { Round } from "@zmeika/competition";
import { type Pairing, TOURNAMENT_PAUSE_MINUTES } from "@zmeika/protocol";
import type { MatchRecord } from "../../platform/records/match-record.ts";
import type { MatchDraft } from "../../platform/records/save-match.ts";
import { isAmong } from "../../platform/store/look-up.ts";
import {
  type Database,
  deleteRows,
  findRow,
  forUpdate,
  updateRows,
  write,
} from "../../platform/store/tables.ts";
import { finishTournament, startTournament } from "./organiser-queries.ts";
import { readyGames } from "./schedule.ts";
import type { TournamentGameRow, Version } from "./tables.ts";
import {
  bumpVersion,
  entrantsOf,
  lockTournament,
  readTournament,
  type StoredTournament,
  tournamentRow,
} from "./tournament-rows.ts";

/**
 * Starts the tournaments that are due, and ends pauses that have lasted too long. Claims for this process the
 * tournaments whose driver has no lease. Returns the version of each tournament that this process drives.
 */
export async function claimTournaments(database: Database, driver: string, now: number): Promise<Version[]> {
  const needingWork = (db: Database, only?: string): Promise<{ id: string; phase: string }[]> =>
    db
      .selectFrom("tournaments")
      .select(["id", "phase"])
      .where("phase", "in", ["open", "running"])
      .$if(only !== undefined, (query) => query.where("id", "=", only ?? ""))
      .where((eb) => {
        const entrants = eb
          .selectFrom("entrants")
          .whereRef("tournament", "=", "tournaments.id")
          .where("removed_after", "is", null);
        const leases = eb.selectFrom("leases").select("lease");
        const playing = eb
          .selectFrom("tournament_games")
          .select("id")
          .whereRef("tournament", "=", "tournaments.id")
          .where("scores", "is", null);
        const isStalePause = eb("paused", "=", 1)
          .and("settled_at", "<=", now - TOURNAMENT_PAUSE_MINUTES * 60_000)
          .and(eb.not(eb.exists(playing)));
        const isDue = eb.or([
          eb("starts_at", "<=", now).and(entrants.select(eb.fn.countAll().as("count")), ">", 1),
          eb("phase", "=", "running").and(
            eb("driver", "not in", leases).or(eb("driver", "=", driver).and(isStalePause)),
          ),
        ]);
        return isDue.and(eb.val(driver), "in", leases);
      })
      .execute();
  for (const { id } of await needingWork(database))
    await write(database, [], async (db) => {
      await lockTournament(db, id);
      // Another process may have done the work meanwhile, or an entrant may have withdrawn.
      const [due] = await needingWork(db, id);
      if (!due) return;
      if (due.phase === "open") await startTournament(db, id, now);
      await updateRows(db, "tournaments", { id }, { driver });
      await endStalePause(db, id, now);
    });
  return database
    .selectFrom("tournaments")
    .select(["id", "version", "address"])
    .where("phase", "=", "running")
    .where("driver", "=", driver)
    .execute();
}

/** Holds what a driver needs. The schedule can have thousands of games, so it stays on the database's thread. */
export interface DrivenTournament extends Omit<StoredTournament, "schedule"> {
  /** These games can be opened when the break is over. */
  readonly ready: readonly Pairing[];
  readonly pairings: readonly Round[];
  readonly isOver: boolean;
}

export async function drivenTournament(db: Database, id: string): Promise<DrivenTournament | null> {
  const stored = await readTournament(db, id);
  if (!stored) return null;
  const { schedule, ...rest } = stored;
  const { row, playing } = rest;
  return {
    ...rest,
    ready: readyGames(schedule.due, playing).filter(({ round }) => !row.paused || round <= row.round),
    pairings: schedule.pairings,
    isOver: schedule.due.length + playing.length === 0 && !row.paused,
  };
}

async function endStalePause(db: Database, id: string, now: number): Promise<void> {
  const row = await tournamentRow(db, id);
  if (!row?.paused || row.settled_at > now - TOURNAMENT_PAUSE_MINUTES * 60_000) return;
  if ((await readTournament(db, id))?.playing.length === 0)
    await bumpVersion(db, id, { paused: 0, settled_at: now });
}

/** A game is saved before it is added, and its checkpoint outlasts its result. Without one, it will have no result. */
export async function lostMatches(db: Database, id: string): Promise<string[]> {
  const games = await db
    .selectFrom("tournament_games")
    .select("match_id")
    .where("tournament", "=", id)
    .where("scores", "is", null)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom("checkpoints")
            .select("room")
            .whereRef("checkpoints.room", "=", "tournament_games.room"),
        ),
      ),
    )
    .execute();
  return games.flatMap(({ match_id }) => match_id ?? []);
}

export async function releaseTournaments(database: Database, driver: string): Promise<void> {
  await write(database, [], (db) =>
    updateRows(db, "tournaments", { phase: "running", driver }, { driver: "" }),
  );
}

/** Holds what a driver has decided for one version of a tournament. */
export interface Decision {
  readonly version: number;
  readonly added?: readonly TournamentGameRow[];
  /** The added games belong to these Swiss rounds. */
  readonly pairings?: readonly Round[];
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
  const { added = [], pairings = [], lost = [], finishes = false, version } = decision;
  return write(database, [], async (db) => {
    const row = await lockTournament(db, id);
    if (row?.phase !== "running" || row.driver !== driver) return false;
    const round = Math.max(row.round, ...added.map((game) => game.round));
    // Since the decision, the organiser may have paused the tournament or changed a result.
    if (row.version !== version && (finishes || round > row.round)) return false;
    if (finishes) await finishTournament(db, id);
    else {
      for (const match_id of lost) await deleteRows(db, "tournament_games", { match_id, scores: null });
      if (added.length > 0) await db.insertInto("tournament_games").values(added).execute();
      await bumpVersion(db, id, {
        round,
        ...(round > row.round && { pairings: JSON.stringify(pairings.slice(0, round)) }),
        ...(lost.length > 0 && { settled_at: Date.now() }),
      });
    }
    return true;
  });
}

/** Runs in the transaction that stores the matches, so that each result counts once. */
export async function countInTournaments(db: Database, drafts: readonly MatchDraft[]): Promise<void> {
  const contests = drafts.filter(({ record }) => record.contest);
  if (contests.length === 0) return;
  const matches = contests.map(({ record }) => record.id);
  const concerned = db
    .selectFrom("tournament_games")
    .select("tournament")
    .where(isAmong(db, "match_id", matches));
  await forUpdate(
    db,
    db.selectFrom("tournaments").select("id").where("id", "in", concerned).orderBy("id"),
  ).execute();
  for (const draft of contests) if (await countInTournament(db, draft.record)) draft.isKept = true;
}

/** Returns whether the result counts. */
async function countInTournament(db: Database, { id, reason, standings }: MatchRecord): Promise<boolean> {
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
