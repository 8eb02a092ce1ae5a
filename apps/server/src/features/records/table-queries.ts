import { type ClassicRecord, gameKindOf, kindKey, MOST_RECORDS, type RecordTable } from "@zmeika/protocol";
import { CLASSIC } from "@zmeika/rules";
import { type SelectQueryBuilder, sql } from "kysely";
import { isBanned, subjectOf } from "../../platform/players/player-rows.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { type Database, forUpdate, isoTime, putRows, type Tables } from "../../platform/store/tables.ts";

/** More matches are kept than are shown, because a row moves up at once when another is banned or erased. */
const KEPT_RECORDS = 2 * MOST_RECORDS;

type Rows = SelectQueryBuilder<Tables, "bests", object>;

function classicKey(bot: boolean): string {
  return kindKey(gameKindOf(CLASSIC, "", [], bot));
}

function allOf(db: Database, bot: boolean): Rows {
  return db.selectFrom("bests").where("bests.kind", "=", classicKey(bot));
}

function listedOf(db: Database, bot: boolean): Rows {
  return allOf(db, bot).where((eb) => eb.not(isBanned("bests.player")));
}

function topOf(rows: Rows, count: number): Rows {
  return rows.orderBy("bests.score", "desc").orderBy("bests.match_number").limit(count);
}

export async function recordTable(db: Database, bot: boolean, keyId = ""): Promise<RecordTable> {
  const asker = await subjectOf(db, keyId);
  const listed = listedOf(db, bot);
  const top = await describe(topOf(listed, MOST_RECORDS), asker);
  const records = top.map(({ record }, index) => ({ rank: index + 1, ...record }));
  const shown = records.find(({ own }) => own);
  // Without the whole primary key, SQLite would look for the player in the index of scores.
  const ownRow = listed.where("bests.player", "=", asker).where("bests.private", "=", 0);
  const [below] = shown ? [] : await describe(ownRow, asker);
  if (!below) return { records, own: shown ?? null };
  const { score } = below.record;
  const { above } = await listed
    .select((eb) => eb.fn.countAll().as("above"))
    .where("score", ">=", score)
    .where((eb) => eb.or([eb("score", ">", score), eb("match_number", "<", below.number)]))
    .executeTakeFirstOrThrow();
  return { records, own: { rank: Number(above) + 1, ...below.record } };
}

/** Names are read from the seats and the players, so that a new name shows at once. */
async function describe(
  rows: Rows,
  asker: string,
): Promise<{ number: number; record: Omit<ClassicRecord, "rank"> }[]> {
  const found = await rows
    .innerJoin("matches", "matches.number", "bests.match_number")
    .innerJoin("seats", (join) => join.onRef("seats.match_number", "=", "number").on("seat", "=", 0))
    .leftJoin("players", "players.id", "bests.player")
    .select(["bests.player", "bests.score", "number", "matches.id", "finished_at"])
    .select(["seats.name", "unnamed", "players.name as claimed_name"])
    .execute();
  return found.map((row) => ({
    number: row.number,
    record: {
      name: row.claimed_name ?? row.name,
      unnamed: row.unnamed === 1,
      claimed: row.claimed_name !== null,
      own: row.player === asker,
      score: row.score,
      match: row.id,
      at: isoTime(row.finished_at),
    },
  }));
}

/** Keeps the guests' matches that are in the tables or near them, and lets the others expire again. */
export async function keepRecordMatches(db: Database): Promise<void> {
  const wanted = new Set<number>();
  // A banned player's record is kept too, because it comes back when the ban ends.
  for (const rows of [false, true].flatMap((bot) => [listedOf(db, bot), allOf(db, bot)]))
    for (const row of await topOf(rows, KEPT_RECORDS).select("match_number").execute())
      wanted.add(row.match_number);
  const kept = (await db.selectFrom("kept_records").selectAll().execute()).map((row) => row.match_number);
  for (const number of kept) if (!wanted.has(number)) await release(db, number);
  if (wanted.size === 0) return;
  const rows = await db
    .updateTable("matches")
    .set({ expires_at: null })
    .where(sql<boolean>`number in (${sql.raw([...wanted].join())})`)
    .where("expires_at", "is not", null)
    .returning("number as match_number")
    .execute();
  await putRows(db, { table: "kept_records", rows, key: ["match_number"] });
}

async function release(db: Database, number: number): Promise<void> {
  // The guest may be claiming a name at this moment, which keeps the match for good.
  await forUpdate(db, db.selectFrom("matches").select("number").where("number", "=", number)).execute();
  const named = sql`select 1 from seats join players on players.id = seats.player where match_number = ${number}`;
  await db
    .updateTable("matches")
    .set((eb) => ({ expires_at: eb("finished_at", "+", KEPT_MS) }))
    .where("number", "=", number)
    .where(sql<boolean>`not exists (${named})`)
    .execute();
  await db.deleteFrom("kept_records").where("match_number", "=", number).execute();
}
