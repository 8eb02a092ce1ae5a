import { write } from "./open.ts";
import { type Database, DAY_MS } from "./tables.ts";

/** For guests' matches and blocks, for reports, for a tournament that never starts, and for an address after its sanction. */
export const KEPT_MS = 30 * DAY_MS;
const ACTS_KEPT_MS = 365 * DAY_MS;
/** Twice the longest match. */
const ERASURES_KEPT_MS = DAY_MS / 12;
const MOST_GUESTS_BLOCKS = 100_000;
/** Few enough that a result which waits for the lock is hardly delayed. */
const MATCHES_AT_ONCE = 500;

/** Deletes what is past its time, and guests' oldest matches beyond `mostGuestBytes`. Returns whether more is due. */
export function expire(database: Database, now: number, mostGuestBytes: number): Promise<boolean> {
  return write(database, async (db) => {
    const guests = db.selectFrom("matches").where("expires_at", "is not", null);
    const { bytes } = await guests.select((eb) => eb.fn.sum("bytes").as("bytes")).executeTakeFirstOrThrow();
    const oldest = await guests
      .select(["bytes", "expires_at"])
      .orderBy("expires_at")
      .limit(MATCHES_AT_ONCE)
      .execute();
    let excess = Number(bytes) - mostGuestBytes;
    const due = oldest.filter(
      (match) => (excess -= match.bytes) + match.bytes > 0 || (match.expires_at ?? 0) <= now,
    );
    const last = due.at(-1)?.expires_at;
    if (last) await db.deleteFrom("matches").where("expires_at", "<=", last).execute();
    if (due.length === MATCHES_AT_ONCE) return true;
    await db
      .deleteFrom("erasures")
      .where("erased_at", "<", now - ERASURES_KEPT_MS)
      .execute();
    await db
      .deleteFrom("tournaments")
      .where("phase", "=", "open")
      .where("created_at", "<", now - KEPT_MS)
      .execute();
    await expireModeration(db, now);
    return false;
  });
}

async function expireModeration(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom("reports")
    .where("created_at", "<", now - KEPT_MS)
    .execute();
  await db
    .deleteFrom("acts")
    .where("ends_at", "<", now - ACTS_KEPT_MS)
    .execute();
  await db
    .updateTable("acts")
    .set({ address: "" })
    .where("address", "!=", "")
    .where("ends_at", "<", now - KEPT_MS)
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
    .where("created_at", "<=", Math.max(now - KEPT_MS, surplus?.created_at ?? 0))
    .where("player", "in", guestsBlocks.select("player"))
    .execute();
}
