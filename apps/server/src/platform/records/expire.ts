import { Hook } from "../operations/hook.ts";
import { type Database, DAY_MS, write } from "../store/tables.ts";

/** The server keeps data that no named player owns, such as guests' matches, for this long. */
export const KEPT_MS = 30 * DAY_MS;
/** This is twice as long as the longest match. */
const ERASURES_KEPT_MS = DAY_MS / 12;
/** The batch is small, so that a result which waits for the lock is hardly delayed. */
const MATCHES_AT_ONCE = 500;

/** This is called about once a minute, in a transaction, so that features can delete their expired data. */
export const timePassed = new Hook<[db: Database, now: number]>();

/** Deletes expired data, and the oldest guests' matches above `mostGuestBytes`. Returns whether more is due. */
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
    const expired = now - ERASURES_KEPT_MS;
    await db.deleteFrom("erasures").where("erased_at", "<", expired).execute();
    await timePassed.call(db, now);
    return false;
  });
}
