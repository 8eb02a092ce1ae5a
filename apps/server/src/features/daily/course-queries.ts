import { type Database, findRow, write } from "../../platform/store/tables.ts";

/** Returns the site's secret of this name. The first process to ask decides it. */
export function keepSecret(database: Database, name: string, value: string): Promise<string> {
  return write(database, [], async (db) => {
    const insert = db.insertInto("secrets").values({ name, value });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return (await findRow(db, "secrets", { name }))?.value ?? value;
  });
}

export async function courseOf(db: Database, day: string): Promise<string | null> {
  return (await findRow(db, "courses", { day }))?.course ?? null;
}

/** Returns the day's course. The first one to be stored stays, even if a process of another release has made it. */
export function keepCourse(database: Database, day: string, course: string): Promise<string> {
  return write(database, [], async (db) => {
    const insert = db.insertInto("courses").values({ day, course });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return (await courseOf(db, day)) ?? course;
  });
}
