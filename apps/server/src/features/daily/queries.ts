import { guestNamed, guestRenamed, playerErased, playerExported } from "../../platform/players/hooks.ts";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { timePassed } from "../../platform/records/expire.ts";
import { matchSaving } from "../../platform/records/save-match.ts";
import { deleteRows, findRows, isoTime, updateRows } from "../../platform/store/tables.ts";
import { countRuns, expireRuns, keepBest } from "./count-runs.ts";

export * from "./course-queries.ts";
export { dailyGhosts, dailyTable, pastDays } from "./table-queries.ts";

matchSaving.add(countRuns);
timePassed.add(expireRuns);

// A guest who signs in may have run on the same day under the name too.
guestNamed.add(async (db, keyId, id) => {
  const runs = await findRows(db, "daily_runs", { player: keyId });
  await deleteRows(db, "daily_runs", { player: keyId });
  const named = { player: id, name: "", unnamed: 0, expires_at: null };
  await keepBest(
    db,
    runs.map((run) => ({ ...run, ...named })),
  );
});

guestRenamed.add((db, keyId, name) => updateRows(db, "daily_runs", { player: keyId }, { name, unnamed: 0 }));

playerErased.add((db, subject) => deleteRows(db, "daily_runs", { player: subject }));

playerExported.add(async (db, keyId) => {
  const runs = await db
    .selectFrom("daily_runs")
    .select(["day", "bot", "score", "match_id", "finished_at"])
    .where("player", "=", await subjectOf(db, keyId))
    .orderBy("day")
    .execute();
  if (runs.length === 0) return {};
  return {
    dailyRuns: runs.map(({ day, bot, score, match_id, finished_at }) => ({
      date: day,
      bot: bot === 1,
      score,
      match: match_id,
      at: isoTime(finished_at),
    })),
  };
});
