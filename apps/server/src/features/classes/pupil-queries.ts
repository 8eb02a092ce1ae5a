import { randomBytes } from "node:crypto";
import {
  MAX_HANDED_IN_BYTES,
  MOST_CLASSES,
  MOST_HAND_INS,
  MOST_LESSONS,
  MOST_PUPILS,
  type NamedBot,
  refusalFor,
} from "@zmeika/protocol";
import { botShape, checkUpload } from "../../platform/code/code-input.ts";
import { type CodeSpace, ROW_BYTES, type Stored, takeCodeSpace } from "../../platform/code/code-space.ts";
import { type Database, deleteRows, findRow, findRows, updateRows } from "../../platform/store/tables.ts";
import { checkNameFree, findOwnPlace, inClass, ownPlace, pupilsOf, type Visit } from "./class-rows.ts";

export function joinClass(database: Database, visit: Visit, name: string): Promise<void> {
  return inClass(database, visit, async (db, { id, asker, takes_pupils }) => {
    const pupils = await pupilsOf(db, id);
    if (pupils.some(({ player }) => player === asker)) return;
    if (!takes_pupils) throw refusalFor("classClosed");
    if (pupils.length >= MOST_PUPILS) throw refusalFor("classFull", { most: MOST_PUPILS });
    checkNameFree(name, pupils);
    await checkMayAttendMore(db, asker);
    await db
      .insertInto("pupils")
      .values({
        id: randomBytes(8).toString("hex"),
        class: id,
        number: (pupils.at(-1)?.number ?? 0) + 1,
        player: asker,
        name,
        joined_at: visit.now,
        lessons: "[]",
        return_hash: null,
        return_until: 0,
      })
      .execute();
  });
}

/** The asker's other place is not merged into this one, because at a shared PC it may be another pupil's. */
export function returnToClass(database: Database, visit: Visit, hash: string): Promise<void> {
  return inClass(database, visit, async (db, visited) => {
    const place = await findRow(db, "pupils", { class: visit.id, return_hash: hash });
    if (!place || place.return_until <= visit.now) throw refusalFor("wrongReturnCode");
    const other = await findOwnPlace(db, visited);
    if (other) await updateRows(db, "pupils", { id: other.id }, { player: null });
    else await checkMayAttendMore(db, visited.asker);
    await updateRows(db, "pupils", { id: place.id }, { player: visited.asker, return_hash: null });
  });
}

async function checkMayAttendMore(db: Database, player: string): Promise<void> {
  if ((await findRows(db, "pupils", { player })).length >= MOST_CLASSES)
    throw refusalFor("tooManyOwnClasses", { most: MOST_CLASSES });
}

export function passLessons(database: Database, visit: Visit, passed: readonly string[]): Promise<void> {
  return inClass(database, visit, async (db, visited) => {
    const own = await ownPlace(db, visited);
    const lessons = [...new Set([...(JSON.parse(own.lessons) as string[]), ...passed])];
    if (lessons.length > MOST_LESSONS) throw refusalFor("tooManyLessons", { most: MOST_LESSONS });
    await updateRows(db, "pupils", { id: own.id }, { lessons: JSON.stringify(lessons) });
  });
}

/** Reads a request's body for the thread that ticks, which has the name filter. */
export function botInUpload(_db: Database, body: Uint8Array | undefined): NamedBot {
  return checkUpload(botShape, body);
}

export function handIn(
  database: Database,
  visit: Visit,
  { name, language, code: text }: NamedBot,
  space: CodeSpace,
): Promise<Stored<null>> {
  const code = Buffer.from(text);
  return inClass(database, visit, async (db, visited) => {
    const { id: pupil } = await ownPlace(db, visited);
    const older = (await findRows(db, "hand_ins", { pupil })).sort((a, b) => b.number - a.number);
    const [newest] = older;
    // This comes before the deadline's check, so that repeating a request whose reply was lost tells the truth.
    if (newest?.name === name && newest.language === language && code.equals(Buffer.from(newest.code)))
      return { reply: null, grown: 0 };
    if (visit.now >= (visited.deadline ?? Infinity)) throw refusalFor("deadlinePassed");
    const number = (newest?.number ?? 0) + 1;
    await db
      .insertInto("hand_ins")
      .values({ pupil, number, created_at: visit.now, name, language, bytes: code.length, code })
      .execute();
    let grown = code.length + ROW_BYTES;
    let total = code.length;
    for (const [index, old] of older.entries()) {
      total += old.bytes;
      if (index + 1 < MOST_HAND_INS && total <= MAX_HANDED_IN_BYTES) continue;
      await deleteRows(db, "hand_ins", { pupil, number: old.number });
      grown -= old.bytes + ROW_BYTES;
    }
    await takeCodeSpace(db, grown, space);
    return { reply: null, grown };
  });
}
