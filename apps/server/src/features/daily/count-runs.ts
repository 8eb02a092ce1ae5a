import { gzipSync } from "node:zlib";
import { dailyIn, GAME_KEPT_SECONDS } from "@zmeika/protocol";
import type { Replay } from "@zmeika/rules";
import { KEPT_MS } from "../../platform/records/expire.ts";
import type { MatchDraft } from "../../platform/records/save-match.ts";
import { type Database, DAY_MS, findEach, putRows } from "../../platform/store/tables.ts";
import { dayOf, endOf } from "./days.ts";
import type { RunRow } from "./tables.ts";

/** A run that began before midnight has this long to end, which is enough even if a restart holds it up. */
const LATE_MS = 2 * GAME_KEPT_SECONDS * 1000;
const MORE_THAN_TICKS = 100_000;
/** Anybody can make up any number of guests, so a table keeps only this many of them. */
export const MOST_GUESTS = 5000;

export async function countRuns(db: Database, drafts: readonly MatchDraft[]): Promise<void> {
  const runs = drafts.flatMap((draft) => runOf(draft) ?? []);
  if (runs.length === 0) return;
  await keepBest(db, runs);
  const guests = runs.filter(({ expires_at }) => expires_at !== null);
  if (guests.length === 0) return;
  const until = Math.max(...guests.map(({ expires_at }) => expires_at ?? 0));
  await db
    .updateTable("daily_runs")
    .set({ expires_at: until })
    .where(
      "player",
      "in",
      guests.map(({ player }) => player),
    )
    .where("expires_at", "<", until)
    .execute();
}

/** Keeps each player's best run of a day, under the name of their latest one. The players must be locked. */
export async function keepBest(db: Database, runs: readonly RunRow[]): Promise<void> {
  const keyOf = ({ player, day, bot }: RunRow): string => [player, day, bot].join();
  const stored = await findEach(
    db,
    "daily_runs",
    runs.map(({ player, day }) => ({ player, day })),
  );
  const best = new Map(stored.map((row) => [keyOf(row), row]));
  for (const run of runs) {
    const { name, unnamed } = run;
    const old = best.get(keyOf(run));
    if (!old || run.merit > old.merit) best.set(keyOf(run), run);
    else if (name !== old.name) best.set(keyOf(run), { ...old, name, unnamed });
  }
  // SQLite returns bytes in a form that it does not take back.
  const rows = [...best.values()]
    .filter((row) => !stored.includes(row))
    .map((row) => ({ ...row, replay: Buffer.from(row.replay) }));
  await putRows(db, { table: "daily_runs", rows, key: ["player", "day", "bot"] });
}

export async function expireRuns(db: Database, now: number): Promise<void> {
  await db.deleteFrom("daily_runs").where("expires_at", "<=", now).execute();
  for (const day of [dayOf(now), dayOf(now - DAY_MS)])
    for (const bot of [0, 1]) {
      const guests = db
        .selectFrom("daily_runs")
        .select("player")
        .where("day", "=", day)
        .where("bot", "=", bot)
        .where("expires_at", "is not", null);
      const best = guests.orderBy("merit", "desc").orderBy("finished_at").limit(MOST_GUESTS);
      await db
        .deleteFrom("daily_runs")
        .where("day", "=", day)
        .where("bot", "=", bot)
        .where("expires_at", "is not", null)
        .where("player", "not in", best)
        .execute();
    }
}

/** A run counts if a visitor has played it to its end, in time. */
function runOf({ record, seats: [seat] }: MatchDraft): RunRow | null {
  const label = dailyIn(record.label ?? "");
  const finishedAt = Date.parse(record.finishedAt);
  if (!label || label.isPractice || record.reason !== "time" || finishedAt > endOf(label.date) + LATE_MS)
    return null;
  if (!seat?.row.player || seat.row.kind === "server-bot") return null;
  const { player, kind, name, unnamed, score } = seat.row;
  const replay = JSON.parse(record.replay) as Replay;
  const players = replay.players.map(({ pattern, head, moves }) => ({
    name: "",
    pattern,
    head,
    moves,
    score,
  }));
  // A new apple is placed on the tick of each bite.
  const [lastBite = 0] = score > 0 ? (replay.apples.at(-1) ?? []) : [];
  return {
    day: label.date,
    bot: Number(kind === "bot"),
    player,
    name,
    unnamed,
    score,
    merit: score * MORE_THAN_TICKS - lastBite,
    finished_at: finishedAt,
    expires_at: seat.named ? null : finishedAt + KEPT_MS,
    match_id: record.id,
    replay: gzipSync(JSON.stringify({ ...replay, players })),
  };
}
