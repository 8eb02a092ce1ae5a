import { type ClassChange, MOST_CLASSES, refusalFor, RETURN_CODE_MINUTES } from "@zmeika/protocol";
import { lockPlayer } from "../../platform/players/player-rows.ts";
import {
  type Database,
  deleteRows,
  findRow,
  findRows,
  isoTime,
  updateRows,
  write,
} from "../../platform/store/tables.ts";
import { asTeacher, checkNameFree, pupilsOf, type Visit } from "./class-rows.ts";

export function createClass(database: Database, { id, keyId, now }: Visit, name: string): Promise<void> {
  return write(database, [], async (db) => {
    const teacher = (await lockPlayer(db, keyId))?.id;
    if (!teacher) throw refusalFor("nameNeeded");
    if ((await findRows(db, "classes", { teacher })).length >= MOST_CLASSES)
      throw refusalFor("tooManyOwnClasses", { most: MOST_CLASSES });
    await db
      .insertInto("classes")
      .values({ id, teacher, name, created_at: now, used_at: now, deadline: null, takes_pupils: 1 })
      .execute();
  });
}

export function changeClass(database: Database, visit: Visit, change: ClassChange): Promise<void> {
  const { name, deadline, takesPupils } = change;
  return asTeacher(database, visit, (db, old) =>
    updateRows(
      db,
      "classes",
      { id: visit.id },
      {
        name: name ?? old.name,
        deadline: deadlineAfter(deadline, old.deadline, visit.now),
        takes_pupils: Number(takesPupils ?? old.takes_pupils),
      },
    ),
  );
}

function deadlineAfter(change: ClassChange["deadline"], old: number | null, now: number): number | null {
  if (change === undefined) return old;
  if (change === "now") return Math.min(old ?? now, now);
  return change === null ? null : Date.parse(change);
}

export function renamePupil(database: Database, visit: Visit, id: string, name: string): Promise<void> {
  return asTeacher(database, visit, async (db) => {
    await checkPupil(db, visit, id);
    const others = (await pupilsOf(db, visit.id)).filter((pupil) => pupil.id !== id);
    checkNameFree(name, others);
    await updateRows(db, "pupils", { id }, { name });
  });
}

export function removePupil(database: Database, visit: Visit, id: string): Promise<void> {
  return asTeacher(database, visit, (db) => deleteRows(db, "pupils", { id, class: visit.id }));
}

/** Returns the time at which the code ends. */
export function setReturnCode(database: Database, visit: Visit, id: string, hash: string): Promise<string> {
  return asTeacher(database, visit, async (db) => {
    await checkPupil(db, visit, id);
    const until = visit.now + RETURN_CODE_MINUTES * 60_000;
    await updateRows(db, "pupils", { id }, { return_hash: hash, return_until: until });
    return isoTime(until);
  });
}

export function deleteOwnClass(database: Database, visit: Visit): Promise<void> {
  return asTeacher(database, visit, (db) => deleteRows(db, "classes", { id: visit.id }));
}

/** Deletes any class for the operator. */
export function removeClass(database: Database, id: string): Promise<void> {
  return write(database, [], (db) => deleteRows(db, "classes", { id }));
}

async function checkPupil(db: Database, visit: Visit, id: string): Promise<void> {
  if (!(await findRow(db, "pupils", { id, class: visit.id }))) throw refusalFor("pupilGone");
}
