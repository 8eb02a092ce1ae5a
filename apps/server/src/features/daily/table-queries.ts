import { gunzipSync } from "node:zlib";
import { type Daily, DAILY_LEADERS, type DailyRow, type GhostRun, type PastDay } from "@zmeika/protocol";
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { isBanned, playerByKey } from "../../platform/players/player-rows.ts";
import { type Database, DAY_MS, findRow, type Tables } from "../../platform/store/tables.ts";
import { dayOf, recentDays } from "./days.ts";
import type { RunRow } from "./tables.ts";

export interface Asker {
  /** This is the asker's public id. */
  readonly keyId: string | undefined;
  /** A registered bot need not say so. */
  readonly isBot: boolean;
}

export type Table = Pick<Daily, "leaders" | "entrants" | "own" | "streak">;
type Runner = Pick<RunRow, "player" | "bot">;
type Listed = Omit<RunRow, "day" | "expires_at" | "match_id" | "replay"> & {
  claimed_name: string | null;
  stored_match: string | null;
};

export async function dailyTable(db: Database, day: string, asker: Asker, now: number): Promise<Table> {
  const runner = await runnerOf(db, asker);
  const rowOf = (row: Listed, rank: number): DailyRow => ({
    rank,
    ...nameOf(row),
    claimed: row.claimed_name !== null,
    bot: row.bot === 1,
    own: row.player === runner.player && row.bot === runner.bot,
    score: row.score,
    match: row.stored_match,
  });
  const leaders: DailyRow[] = [];
  for (const bot of [0, 1]) {
    const best = listed(db, day, bot)
      .orderBy("merit", "desc")
      .orderBy("daily_runs.finished_at")
      .orderBy("player");
    leaders.push(...(await best.limit(DAILY_LEADERS).execute()).map((row, index) => rowOf(row, index + 1)));
  }
  const own = await listed(db, day, runner.bot).where("player", "=", runner.player).executeTakeFirst();
  return {
    leaders,
    entrants: { people: await count(db, day, 0), bots: await count(db, day, 1) },
    own: own ? rowOf(own, 1 + (await count(db, day, own.bot, isAbove(own)))) : null,
    streak: await streakOf(db, runner, now),
  };
}

/** Returns the asker's best run, and the next one above it that has scored. A newcomer starts below the last. */
export async function dailyGhosts(db: Database, day: string, asker: Asker): Promise<GhostRun[]> {
  const runner = await runnerOf(db, asker);
  const own = await findRow(db, "daily_runs", { ...runner, day });
  const above = await listed(db, day, runner.bot)
    .select("replay")
    .where("merit", ">", 0)
    .where(own ? isAbove(own) : sql.lit(true))
    .orderBy("merit")
    .orderBy("daily_runs.finished_at", "desc")
    .orderBy("player", "desc")
    .limit(1)
    .executeTakeFirst();
  const ghosts: GhostRun[] = [];
  if (own) ghosts.push({ kind: "own", name: "", unnamed: false, ...runOf(own) });
  if (above) ghosts.push({ kind: "above", ...nameOf(above), ...runOf(above) });
  return ghosts;
}

export async function pastDays(db: Database, asker: Asker, now: number): Promise<PastDay[]> {
  const { player, bot } = await runnerOf(db, asker);
  const days = recentDays(now).map((day) => sql`(${day})`);
  const { rows } = await sql<PastDay>`
    with days (date) as (values ${sql.join(days)})
    select date,
      (select score from daily_runs where day = date and bot = 0 and not (${isBanned("daily_runs.player")})
        order by merit desc limit 1) as best,
      (select score from daily_runs where day = date and bot = ${bot} and player = ${player}) as own
    from days order by date desc
  `.execute(db);
  return rows;
}

async function runnerOf(db: Database, { keyId = "", isBot }: Asker): Promise<Runner> {
  const named = await playerByKey(db, keyId);
  return { player: named?.id ?? keyId, bot: Number(isBot || named?.bot === 1) };
}

/** A banned player is on no table for as long as the ban lasts. */
function onTable(db: Database, day: string, bot: number): SelectQueryBuilder<Tables, "daily_runs", object> {
  return db
    .selectFrom("daily_runs")
    .where("day", "=", day)
    .where("daily_runs.bot", "=", bot)
    .where((eb) => eb.not(isBanned("daily_runs.player")));
}

function listed(db: Database, day: string, bot: number): SelectQueryBuilder<Tables, "daily_runs", Listed> {
  return onTable(db, day, bot)
    .leftJoin("players", "players.id", "player")
    .leftJoin("matches", "matches.id", "match_id")
    .select([
      "player",
      "daily_runs.bot",
      "daily_runs.name",
      "unnamed",
      "score",
      "merit",
      "daily_runs.finished_at",
    ])
    .select(["players.name as claimed_name", "matches.id as stored_match"]);
}

function runOf({ score, replay }: Pick<RunRow, "score" | "replay">): Pick<GhostRun, "score" | "replay"> {
  return { score, replay: gunzipSync(replay).toString() };
}

function nameOf({ claimed_name, name, unnamed }: Listed): Pick<DailyRow, "name" | "unnamed"> {
  return { name: claimed_name ?? name, unnamed: unnamed === 1 };
}

/** The first part alone tells the index where to start. */
function isAbove({
  merit,
  finished_at,
  player,
}: Pick<RunRow, "merit" | "finished_at" | "player">): RawBuilder<boolean> {
  return sql`merit >= ${merit} and (merit > ${merit} or (daily_runs.finished_at, player) < (${finished_at}, ${player}))`;
}

async function count(
  db: Database,
  day: string,
  bot: number,
  condition: RawBuilder<boolean> = sql.lit(true),
): Promise<number> {
  const { rows } = await onTable(db, day, bot)
    .select((eb) => eb.fn.countAll().as("rows"))
    .where(condition)
    .executeTakeFirstOrThrow();
  return Number(rows);
}

/** A streak is not broken until a whole day has passed without a run. */
async function streakOf(db: Database, { player, bot }: Runner, now: number): Promise<number> {
  const rows = await db
    .selectFrom("daily_runs")
    .select("day")
    .where("player", "=", player)
    .where("bot", "=", bot)
    .execute();
  const days = new Set(rows.map(({ day }) => day));
  const last = days.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayOf(last - streak * DAY_MS))) streak++;
  return streak;
}
