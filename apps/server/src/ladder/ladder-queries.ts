import type { LadderPage, LadderQuery } from "@zmeika/protocol";
import { familyOf, isBanned, playerByKey, ratedPlayerOf } from "../players/player-rows.ts";
import type { Database } from "../store/tables.ts";
import { LEVEL_RATINGS } from "./bot-ratings.ts";
import { monthOf } from "./rate-match.ts";

const PAGE = 50;

/** The last row of the page before. */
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

/** What pairing needs to know of a named player. */
export interface Seeker {
  readonly rating: number;
  readonly family: string;
  /** Subjects. */
  readonly blocked: readonly string[];
}

export async function seekerOf(db: Database, keyId: string): Promise<Seeker | null> {
  const row = await playerByKey(db, keyId);
  if (!row) return null;
  const blocks = await db.selectFrom("blocks").select("blocked").where("player", "=", row.id).execute();
  return { rating: row.mu, family: familyOf(row), blocked: blocks.map(({ blocked }) => blocked) };
}
