import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createPrivately, loadSqlite } from "./engines.ts";
import { isPostgres, type Location } from "./location.ts";

/** SQLite needs about this much space to create its tables and store the first results. */
const SPACE_NEEDED = 512 * 1024;
/** Servers that start together wait this long for each other. */
const RACE_MS = 250;

/** A lock that is not kept here would end when the garbage collector closes its connection. */
const locks: unknown[] = [];

/**
 * Marks a SQLite file as used by this process, and returns whether no other server uses it. A file that is in use is
 * marked only if `mayShare` is set. The mark is a lock on a second file, so it does not hinder a backup. The operating
 * system removes the lock when the process ends in any way.
 */
export async function claimFile(location: Location, mayShare: boolean): Promise<boolean> {
  if (isPostgres(location)) return true;
  return claim(location, mayShare).catch((cause: unknown) => {
    throw new Error(`The database ${location} cannot be used: ${(cause as Error).message}.`, { cause });
  });
}

async function claim(file: string, mayShare: boolean): Promise<boolean> {
  const Sqlite = await loadSqlite();
  checkSpace(file);
  const lockFile = `${realpathSync(file)}-lock`;
  createPrivately(lockFile);
  // Node cannot lock a file, so the lock is an open transaction on an empty database.
  const lock = new Sqlite(lockFile);
  lock.exec(`pragma busy_timeout = ${RACE_MS}; pragma journal_mode = off`);
  locks.push(lock);
  try {
    // The first lock is refused if another server holds any lock. The second lets later servers take a read lock.
    lock.exec("begin exclusive; rollback; begin immediate");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
    if (mayShare) lock.exec("begin; select count(*) from sqlite_master");
    return false;
  }
}

/** On a full disk, SQLite says only "disk I/O error", or opens the file and fails later. */
function checkSpace(file: string): void {
  const trial = `${file}-trial-${process.pid}`;
  try {
    createPrivately(file);
    writeFileSync(trial, Buffer.alloc(SPACE_NEEDED));
  } catch (cause) {
    if (!["ENOSPC", "EDQUOT", "EFBIG"].includes((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    throw new Error(
      `the disk is full. Free some space in ${dirname(file)}, or give a file on another disk with --database`,
      { cause },
    );
  } finally {
    rmSync(trial, { force: true });
  }
}
