import { gunzipSync } from "node:zlib";
import type { StoredMatch } from "@zmeika/protocol";
import type { Replay } from "@zmeika/rules";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { withStandings } from "../../platform/records/stored-matches.ts";
import type { Database } from "../../platform/store/tables.ts";

export async function matchById(db: Database, id: string, keyId = ""): Promise<StoredMatch | null> {
  const row = await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
  return row ? ((await withStandings(db, [row], await subjectOf(db, keyId)))[0] ?? null) : null;
}

/** The text of its file, with the names that its players have now. */
export async function replayOf(db: Database, id: string): Promise<string | null> {
  const row = await db
    .selectFrom("matches")
    .innerJoin("replays", "match_number", "number")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return null;
  const [match] = await withStandings(db, [row], "");
  const replay = JSON.parse(gunzipSync(row.file).toString()) as Replay;
  const players = replay.players.map(({ pattern, head, moves, score }, seat) => {
    const { name = "", unnamed } = match?.standings.find((each) => each.seat === seat) ?? {};
    return { name, ...(unnamed && { unnamed }), pattern, head, moves, score };
  });
  return `${JSON.stringify({ ...replay, players })}\n`;
}
