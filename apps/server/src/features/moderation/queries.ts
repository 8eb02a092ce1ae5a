import type { SaidLine } from "@zmeika/protocol";
import { complaintsMoved, guestNamed, playerErased, playerExported } from "../../platform/players/hooks.ts";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { KEPT_MS, timePassed } from "../../platform/records/expire.ts";
import { type Database, DAY_MS, deleteRows, findRows, isoTime } from "../../platform/store/tables.ts";
import { moveReports } from "./report-queries.ts";

export { addAct, liftAct, sanctionsAt } from "./act-queries.ts";
export { addReport, block, closeReport, unblock } from "./report-queries.ts";
export { moderationLists } from "./search-queries.ts";

timePassed.add(expireModeration);
guestNamed.add((db, keyId, id) => moveReports(db, "reporter", keyId, id));
playerErased.add((db, subject) => deleteRows(db, "reports", { reporter: subject }));
complaintsMoved.add((db, from, to) => moveReports(db, "player", from, to));

playerExported.add(async (db, keyId) => {
  const made = await findRows(db, "reports", { reporter: await subjectOf(db, keyId) });
  return {
    reports: made.map(({ created_at, name, chat }) => ({
      at: isoTime(created_at),
      name,
      chat: JSON.parse(chat) as SaidLine[],
    })),
  };
});

const ACTS_KEPT_MS = 365 * DAY_MS;
const MOST_GUESTS_BLOCKS = 100_000;

async function expireModeration(db: Database, now: number): Promise<void> {
  const expired = now - KEPT_MS;
  const actsExpired = now - ACTS_KEPT_MS;
  await db.deleteFrom("reports").where("created_at", "<", expired).execute();
  await db.deleteFrom("acts").where("ends_at", "<", actsExpired).execute();
  await db
    .updateTable("acts")
    .set({ address: "" })
    .where("address", "!=", "")
    .where("ends_at", "<", expired)
    .execute();

  const guestsBlocks = db
    .selectFrom("blocks")
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom("players").select("id").whereRef("id", "=", "blocks.player"))),
    );
  const surplus = await guestsBlocks
    .select("created_at")
    .orderBy("created_at", "desc")
    .limit(1)
    .offset(MOST_GUESTS_BLOCKS)
    .executeTakeFirst();
  await db
    .deleteFrom("blocks")
    .where("created_at", "<=", Math.max(expired, surplus?.created_at ?? 0))
    .where("player", "in", guestsBlocks.select("player"))
    .execute();
}
