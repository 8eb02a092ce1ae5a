import type { LadderPage, LadderQuery } from "@zmeika/protocol";
import { playerErased, playerExported } from "../../platform/players/hooks.ts";
import { botsOf, isBanned, playerByKey, ratedPlayerOf } from "../../platform/players/player-rows.ts";
import { matchSaving } from "../../platform/records/save-match.ts";
import { type Database, isoTime } from "../../platform/store/tables.ts";
import { LEVEL_RATINGS } from "./bot-ratings.ts";
import { wholeProfileOf } from "./profile-queries.ts";
import { monthOf, rateMatches } from "./rate-match.ts";

export { profileOf } from "./profile-queries.ts";

const PAGE = 50;

/** Describes the last row of the previous page. */
export interface Cursor {
  readonly rank: number;
  readonly standing: number;
  readonly id: string;
}

export async function ladderPage(
  db: Database,
  { kind, period }: Omit<LadderQuery, "next">,
  after: Cursor | undefined,
  now: number,
): Promise<LadderPage> {
  let query = db
    .selectFrom("players")
    .selectAll()
    .where("standing", "is not", null)
    .where((eb) => eb.not(isBanned()));
  if (kind) query = query.where("bot", "=", Number(kind === "bots"));
  if (period === "month") query = query.where("month", "=", monthOf(now));
  if (after)
    query = query.where((eb) => eb(eb.refTuple("standing", "id"), "<", eb.tuple(after.standing, after.id)));
  const rows = await query
    .orderBy("standing", "desc")
    .orderBy("id", "desc")
    .limit(PAGE + 1)
    .execute();
  const above = after?.rank ?? 0;
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    players: rows.slice(0, PAGE).map((row, index) => ({
      rank: above + index + 1,
      ...ratedPlayerOf(row),
      ...(period === "month" && { games: row.month_games, wins: row.month_wins }),
    })),
    next: last ? [above + PAGE, last.standing, last.id].join("~") : null,
    levels: LEVEL_RATINGS,
  };
}

matchSaving.add(rateMatches);

playerErased.add((db, subject) =>
  db
    .deleteFrom("rivals")
    .where("player", "in", db.selectFrom("rivals").select("rival").where("player", "=", subject))
    .where("rival", "=", subject)
    .execute(),
);

playerExported.add(async (db, keyId) => {
  const row = await playerByKey(db, keyId);
  const profiles = [];
  for (const each of row ? [row, ...(await botsOf(db, row.id))] : [])
    profiles.push({ ...(await wholeProfileOf(db, each)), createdAt: isoTime(each.created_at) });
  return { profiles };
});
