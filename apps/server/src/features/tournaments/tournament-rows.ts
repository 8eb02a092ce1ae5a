import { type Pairing, refusalFor, type TournamentTerms } from "@zmeika/protocol";
import { storedSettings } from "@zmeika/rules";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { isAmong } from "../../platform/store/look-up.ts";
import { type Database, findRow, forUpdate, lockRows } from "../../platform/store/tables.ts";
import { planOf, type Schedule, scheduleOf } from "./schedule.ts";
import type { TournamentEntrantRow, TournamentGameRow, TournamentRow } from "./tables.ts";

export interface StoredEntrant extends TournamentEntrantRow {
  readonly claimed_name: string | null;
  /** This is the entrant's present public id, or a server bot's level. It is null if the entrant has no key. */
  readonly key_id: string | null;
}

export interface StoredTournament {
  readonly row: TournamentRow;
  readonly terms: TournamentTerms;
  /** The entrants are in the order of their numbers. */
  readonly entrants: readonly StoredEntrant[];
  readonly schedule: Schedule;
  readonly playing: readonly (Pairing & Pick<TournamentGameRow, "match_id" | "room" | "process">)[];
}

const NOT_BEGUN: Schedule = {
  rounds: 0,
  played: [],
  due: [],
  standings: [],
  pairings: [],
  podium: [],
  ties: [],
};
/** The largest tournament has about a third as many games. */
const MOST_CACHED_GAMES = 50_000;
/** A large schedule takes long to work out, and many requests need the same one. */
const schedules = new LRUCache<string, { version: number; schedule: Schedule }>({
  maxSize: MOST_CACHED_GAMES,
  sizeCalculation: ({ schedule: { played, due, standings } }) =>
    1 + played.length + due.length + standings.length,
});

export function tournamentRow(db: Database, id: string): Promise<TournamentRow | undefined> {
  return findRow(db, "tournaments", { id });
}

/** Every change to a tournament, its entrants or its games begins with this lock, or with `lockTournamentsOf`. */
export async function lockTournament(db: Database, id: string): Promise<TournamentRow | undefined> {
  return (await lockRows(db, "tournaments", { id }))[0];
}

/** Locks a tournament that must exist. */
export async function requireTournament(db: Database, id: string): Promise<TournamentRow> {
  const row = await lockTournament(db, id);
  if (!row) throw refusalFor("tournamentGone");
  return row;
}

/** Locks the tournaments that a player has entered or organises, and returns their ids. */
export async function lockTournamentsOf(db: Database, subject: string): Promise<string[]> {
  const entered = db.selectFrom("entrants").select("tournament as id").where("player", "=", subject);
  const organised = db.selectFrom("tournaments").select("id").where("organiser", "=", subject);
  const own = db.selectFrom("tournaments").select("id").where("id", "in", entered.union(organised));
  return (await forUpdate(db, own.orderBy("id")).execute()).map(({ id }) => id);
}

/** Terms that an earlier version stored lack the later options. */
export function termsOf(row: Pick<TournamentRow, "terms">): TournamentTerms {
  const { thirdPlace = false, ...stored } = JSON.parse(row.terms) as Omit<TournamentTerms, "thirdPlace"> &
    Partial<TournamentTerms>;
  return { ...stored, thirdPlace, settings: storedSettings(stored.settings) };
}

export async function entrantsOf(db: Database, id: string): Promise<StoredEntrant[]> {
  const rows = await db
    .selectFrom("entrants")
    .leftJoin("players", "players.id", "entrants.player")
    .selectAll("entrants")
    .select(["players.name as claimed_name", "key_id"])
    .where("tournament", "=", id)
    .orderBy("number")
    .execute();
  return rows.map((row) => ({ ...row, key_id: row.claimed_name === null ? row.player : row.key_id }));
}

export async function readTournament(db: Database, id: string): Promise<StoredTournament | null> {
  for (;;) {
    const row = await tournamentRow(db, id);
    if (!row) return null;
    const terms = termsOf(row);
    const entrants = await entrantsOf(db, id);
    if (row.phase === "open")
      return { row, terms, entrants: entrants.filter(isActive), schedule: NOT_BEGUN, playing: [] };
    const cached = schedules.get(id);
    const known = cached?.version === row.version ? cached.schedule : undefined;
    const games = await db
      .selectFrom("tournament_games")
      .selectAll()
      .where("tournament", "=", id)
      .$if(known !== undefined, (query) => query.where("scores", "is", null))
      .orderBy("id")
      .execute();
    // If the version has changed meanwhile, the rows may not fit together, so they are read again.
    if ((await tournamentRow(db, id))?.version !== row.version) continue;
    const schedule = known ?? scheduleOf(planOf(row, terms, entrants), games);
    if (!db.isTransaction) schedules.set(id, { version: row.version, schedule });
    const playing = games
      .filter(({ scores }) => scores === null)
      .map((game) => ({ ...game, entrants: JSON.parse(game.entrants) as number[] }));
    return { row, terms, entrants, schedule, playing };
  }
}

/** A latecomer needs a round that has not begun. */
export function hasRoundForLatecomers({ row, terms, schedule }: StoredTournament): boolean {
  return row.phase === "running" && terms.format === "swiss" && row.round < schedule.rounds;
}

export function isActive({ removed_after }: TournamentEntrantRow): boolean {
  return removed_after === null;
}

/** Profiles and lists read the final ranks from the entrants' rows. */
export async function storePlaces(db: Database, id: string): Promise<void> {
  const stored = await readTournament(db, id);
  const places = stored?.schedule.standings.map(
    ({ entrant, place }) => [stored.entrants[entrant]?.id ?? "", place] as const,
  );
  await setForEach(db, id, "place", places ?? []);
}

/** Gives each entrant a value of their own. One statement does it, so that the tournament is locked only briefly. */
export async function setForEach(
  db: Database,
  tournament: string,
  column: "number" | "place",
  values: readonly (readonly [entrant: string, value: number | null])[],
): Promise<void> {
  if (values.length === 0) return;
  const cases = values.map(([entrant, value]) => sql`when ${entrant} then cast(${value} as integer)`);
  await db
    .updateTable("entrants")
    .set(column, sql<number>`case id ${sql.join(cases, sql` `)} else ${sql.ref(column)} end`)
    .where("tournament", "=", tournament)
    .execute();
}

/** Every change must call this, because followers and the driver notice a change only by the new version. */
export async function bumpVersion(
  db: Database,
  id: string,
  changes: Partial<TournamentRow> = {},
): Promise<void> {
  await db
    .updateTable("tournaments")
    .set((eb) => ({ ...changes, version: eb("version", "+", 1) }))
    .where("id", "=", id)
    .execute();
}

/** Call this after a player's name or key has changed. */
export async function bumpVersionsFor(db: Database, subject: string): Promise<void> {
  const ids = await lockTournamentsOf(db, subject);
  if (ids.length === 0) return;
  await db
    .updateTable("tournaments")
    .set((eb) => ({ version: eb("version", "+", 1) }))
    .where(isAmong(db, "id", ids))
    .execute();
}
