import { type ListedTournament, TOURNAMENT_BREAK_SECONDS, type TournamentGame } from "@zmeika/protocol";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { isBanned, playerById, subjectOf } from "../../platform/players/player-rows.ts";
import { isAmong } from "../../platform/store/look-up.ts";
import { type Database, isoTime, type Tables } from "../../platform/store/tables.ts";
import { correctionsOf } from "./correct-result.ts";
import type { SharedView } from "./own-view.ts";
import { nextGames } from "./schedule.ts";
import type { Version } from "./tables.ts";
import { hasRoundForLatecomers, readTournament, type StoredTournament, termsOf } from "./tournament-rows.ts";

const MOST_LISTED = 50;

export async function tournamentView(db: Database, id: string): Promise<SharedView | null> {
  const stored = await readTournament(db, id);
  return stored && viewOf(db, stored);
}

export async function viewOf(db: Database, stored: StoredTournament): Promise<SharedView> {
  const { row, terms, entrants, schedule, playing } = stored;
  const organiser = await playerById(db, row.organiser ?? "");
  const shown = entrants.map((each) => ({
    id: each.id,
    name: each.claimed_name ?? each.name,
    unnamed: each.unnamed === 1,
    claimed: each.claimed_name !== null,
    bot: each.kind !== "person",
    level: each.kind === "server-bot" ? each.player : null,
    removed: each.removed_after !== null,
    withdrew: each.withdrew === 1,
    joinedAfter: each.joined_after,
  }));
  const isRunning = row.phase === "running";
  return {
    version: row.version,
    organiser: organiser?.key_id ?? null,
    entrants: entrants.map(({ key_id }) => key_id),
    breakEndsAt: breakEndOf(stored),
    tournament: {
      id: row.id,
      name: row.name,
      phase: row.phase,
      ...terms,
      listed: row.listed === 1,
      organiser: organiser?.name ?? null,
      startsAt: row.starts_at === null ? null : isoTime(row.starts_at),
      paused: row.paused === 1,
      mayOpenEntry: hasRoundForLatecomers(stored),
      takesEntries: row.phase === "open" || (row.late_entry === 1 && hasRoundForLatecomers(stored)),
      endedEarly: row.phase === "finished" && schedule.due.length > 0,
      round: row.round,
      rounds: schedule.rounds,
      played: schedule.played.length,
      entrants: shown,
      standings: schedule.standings.map((each) => ({ name: shown[each.entrant]?.name ?? "", ...each })),
      podium: row.phase === "finished" ? schedule.podium : [],
      ties: schedule.ties,
      corrections: correctionsOf(stored),
      playing: playing.map(({ id, round, entrants, room }) => ({ id, round, entrants, room })),
      next: isRunning ? nextGames(schedule.due) : [],
    },
  };
}

function breakEndOf({ row, playing }: StoredTournament): number | null {
  if (row.phase === "open") return row.starts_at;
  return row.phase === "running" && playing.length === 0
    ? row.settled_at + 1000 * TOURNAMENT_BREAK_SECONDS
    : null;
}

/** A tournament that no longer exists is left out. */
export function tournamentVersions(db: Database, ids: readonly string[]): Promise<Version[]> {
  return db
    .selectFrom("tournaments")
    .select(["id", "version", "address"])
    .where(isAmong(db, "id", ids))
    .execute();
}

/** Only a round robin can repeat a game of an earlier round. In other formats, results decide the next pairings. */
export function mayRepeat(
  game: Pick<TournamentGame, "round" | "match">,
  { row, terms }: StoredTournament,
): boolean {
  return (
    row.phase === "running" &&
    game.match !== null &&
    (terms.format === "round-robin" || game.round === row.round)
  );
}

/** Returns the listed tournaments and the player's own. Unfinished tournaments come first. */
export async function tournamentList(db: Database, keyId = ""): Promise<ListedTournament[]> {
  const subject = await subjectOf(db, keyId);
  const banned = db.selectFrom("players").select("id").where(isBanned());
  const all = [
    ...(await tournamentsOf(db, subject, { seesUnlisted: true, organised: true, most: MOST_LISTED })),
    ...(await listOf(db, subject, MOST_LISTED, (eb) =>
      eb("listed", "=", 1).and("organiser", "not in", banned),
    )),
  ];
  return [...new Map(all.map((each) => [each.id, each])).values()].sort(
    (a, b) => Number(a.phase === "finished") - Number(b.phase === "finished"),
  );
}

/** Returns the tournaments that a player has entered and, with `organised`, those that they organise. */
export function tournamentsOf(
  db: Database,
  subject: string,
  { seesUnlisted, organised = false, most }: { seesUnlisted: boolean; organised?: boolean; most: number },
): Promise<ListedTournament[]> {
  const entered = db
    .selectFrom("entrants")
    .select("tournament as id")
    .where("player", "=", subject)
    .where((eb) => eb("removed_after", "is", null).or("withdrew", "=", 1));
  const own = organised
    ? entered.union(db.selectFrom("tournaments").select("id").where("organiser", "=", subject))
    : entered;
  return listOf(db, subject, most, (eb) => eb("id", "in", own).and("listed", ">=", Number(!seesUnlisted)));
}

/** Finds tournaments by name or link for the operator. An empty search returns the latest ones. */
export async function tournamentsLike(db: Database, search: string): Promise<ListedTournament[]> {
  const latest = await listOf(db, "", search === "" ? MOST_LISTED / 2 : 100 * MOST_LISTED, (eb) =>
    eb.and([]),
  );
  return latest
    .filter(({ id, name }) => search.includes(id) || name.toLowerCase().includes(search.toLowerCase()))
    .slice(0, MOST_LISTED);
}

async function listOf(
  db: Database,
  subject: string,
  most: number,
  condition: (eb: ExpressionBuilder<Tables, "tournaments">) => Expression<SqlBool>,
): Promise<ListedTournament[]> {
  const rows = await db
    .selectFrom("tournaments")
    .select(["id", "name", "phase", "terms", "created_at"])
    .select((eb) => {
      const entrants = eb.selectFrom("entrants").whereRef("tournament", "=", "tournaments.id");
      // Everybody who was there at the start or came later has a row in the standings.
      const counted = entrants.where((inner) =>
        inner("removed_after", "is", null).or("tournaments.phase", "!=", "open"),
      );
      return [
        counted.select(eb.fn.countAll().as("count")).as("count"),
        entrants.where("player", "=", subject).select("place").as("place"),
      ];
    })
    .where(condition)
    .orderBy("created_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id, name, phase, terms, created_at, count, place }) => ({
    id,
    name,
    phase,
    format: termsOf({ terms }).format,
    createdAt: isoTime(created_at),
    entrantCount: Number(count),
    place,
  }));
}
