import { refusalFor } from "@zmeika/protocol";
import { areAlike, keysOf } from "../../platform/players/name-keys.ts";
import { lockPlayer, subjectOf } from "../../platform/players/player-rows.ts";
import { type Database, findRow, lockRows, updateRows, write } from "../../platform/store/tables.ts";
import type { ClassRow, PupilRow } from "./tables.ts";

/** A Visit is a request about one class. `keyId` is the asker's public id, which is empty without a key. */
export interface Visit {
  readonly id: string;
  readonly keyId: string;
  readonly now: number;
}

/** This is a class with the subject who asks about it. */
export interface Visited extends ClassRow {
  readonly asker: string;
}

export async function readClass(db: Database, { id, keyId }: Visit): Promise<Visited> {
  const row = await findRow(db, "classes", { id });
  if (!row) throw refusalFor("classGone");
  return { ...row, asker: await subjectOf(db, keyId) };
}

/** Runs a change with the asker and the class locked. The class's lock covers its pupils and contests too. */
export function inClass<Value>(
  database: Database,
  { id, keyId }: Visit,
  change: (db: Database, visited: Visited) => Promise<Value>,
): Promise<Value> {
  return write(database, [], async (db) => {
    const asker = (await lockPlayer(db, keyId))?.id ?? keyId;
    const [row] = await lockRows(db, "classes", { id });
    if (!row) throw refusalFor("classGone");
    return change(db, { ...row, asker });
  });
}

/** Works like `inClass`, but only for the teacher, and puts off the class's expiry. */
export function asTeacher<Value>(
  database: Database,
  visit: Visit,
  change: (db: Database, visited: Visited) => Promise<Value>,
): Promise<Value> {
  return inClass(database, visit, async (db, visited) => {
    checkTeacher(visited);
    await updateRows(db, "classes", { id: visit.id }, { used_at: visit.now });
    return change(db, visited);
  });
}

export function isTeacher({ teacher, asker }: Visited): boolean {
  return teacher === asker;
}

export function checkTeacher(visited: Visited): void {
  if (!isTeacher(visited)) throw refusalFor("notTheTeacher");
}

export function findOwnPlace(db: Database, { id, asker }: Visited): Promise<PupilRow | undefined> {
  return findRow(db, "pupils", { class: id, player: asker });
}

export async function ownPlace(db: Database, visited: Visited): Promise<PupilRow> {
  const own = await findOwnPlace(db, visited);
  if (!own) throw refusalFor("notAPupil");
  return own;
}

export function pupilsOf(db: Database, id: string): Promise<PupilRow[]> {
  return db.selectFrom("pupils").selectAll().where("class", "=", id).orderBy("number").execute();
}

/** Names that only look the same count as the same, so that no pupil can pass for another. */
export function checkNameFree(name: string, others: readonly PupilRow[]): void {
  const keys = keysOf(name);
  if (others.some((other) => areAlike(keys, keysOf(other.name)))) throw refusalFor("pupilNameTaken");
}
