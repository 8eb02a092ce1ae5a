import { Hook } from "../operations/hook.ts";
import { type Database, DAY_MS, findRow, upsertRow, write } from "../store/tables.ts";

/** The server keeps data that no named player owns, such as guests' matches, for this long. */
export const KEPT_MS = 30 * DAY_MS;
/** This is twice as long as the longest match. */
export const ERASURES_KEPT_MS = DAY_MS / 12;
/** This counter holds the time of the latest erasure that has expired. A result on disk can be older than that. */
export const FORGOTTEN_ERASURE = "forgotten erasure";
/** The batch is small, so that a write which waits for one of its matches is hardly delayed. */
const MATCHES_AT_ONCE = 500;
/** This names both the lock, and the counter that holds the time when the work was last finished. */
const EXPIRY = "expiry";

/** This is called about once a minute, in a transaction, so that features can delete their expired data. */
export const timePassed = new Hook<[db: Database, now: number]>();

/**
 * Deletes expired data, and the oldest guests' matches above `mostGuestBytes`. Returns whether more is due. It does
 * nothing for `restMs` after any process has finished this work, so that more processes do not make more work.
 */
export function expire(
  database: Database,
  now: number,
  mostGuestBytes: number,
  restMs = 0,
): Promise<boolean> {
  return write(database, [EXPIRY], async (db) => {
    const finished = await findRow(db, "counters", { name: EXPIRY });
    if (finished && Math.abs(now - finished.value) < restMs) return false;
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
    const forgotten = await db
      .deleteFrom("erasures")
      .where("erased_at", "<", expired)
      .returning("erased_at")
      .execute();
    const latest = forgotten.reduce((most, { erased_at }) => Math.max(most, erased_at), 0);
    if (latest > 0) await upsertRow(db, "counters", { name: FORGOTTEN_ERASURE }, { value: latest });
    await timePassed.call(db, now);
    await upsertRow(db, "counters", { name: EXPIRY }, { value: now });
    return false;
  });
}
