import { Hook } from "../operations/hook.ts";
import { write } from "../store/open.ts";
import { type Database, DAY_MS } from "../store/tables.ts";

/** How long the server keeps what no named player owns, such as the matches of guests. */
export const KEPT_MS = 30 * DAY_MS;
/** Twice the longest match. */
const ERASURES_KEPT_MS = DAY_MS / 12;
/** Few enough that a result which waits for the lock is hardly delayed. */
const MATCHES_AT_ONCE = 500;

/** Called about once a minute, in a transaction, so that features can delete what is past its time. */
export const timePassed = new Hook<[db: Database, now: number]>();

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
    await timePassed.call(db, now);
    return false;
  });
}
