import type { StoredMatch } from "@zmeika/protocol";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { storedReplay, withStandings } from "../../platform/records/stored-matches.ts";
import { type Database, findRow } from "../../platform/store/tables.ts";

export async function matchById(db: Database, id: string, keyId = ""): Promise<StoredMatch | null> {
  const row = await findRow(db, "matches", { id });
  return row ? ((await withStandings(db, [row], await subjectOf(db, keyId)))[0] ?? null) : null;
}

/** Returns the text of a match's replay file, with the names that the players have now. */
export async function replayOf(db: Database, id: string): Promise<string | null> {
  const row = await db
    .selectFrom("matches")
    .innerJoin("replays", "match_number", "number")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return null;
  const [match] = await withStandings(db, [row], "");
  const replay = storedReplay(row.file);
  const players = replay.players.map(({ pattern, head, moves, score }, seat) => {
    const { name = "", unnamed } = match?.standings.find((each) => each.seat === seat) ?? {};
    return { name, ...(unnamed && { unnamed }), pattern, head, moves, score };
  });
  return `${JSON.stringify({ ...replay, players })}\n`;
}
