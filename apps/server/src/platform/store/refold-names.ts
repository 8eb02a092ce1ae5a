import { sql } from "kysely";
import { keysOf } from "./fold-name.ts";
import { isAmong } from "./look-up.ts";
import type { Database } from "./tables.ts";

/** The key of a name that has come to fold like an older name ends with this. No name has a line break. */
export const YOUNGER = "\n";
const ROWS_AT_ONCE = 1000;

/** Works out the keys of all claimed names again. Every name stays. Call this in a transaction. */
export async function refoldNames(db: Database): Promise<void> {
  const players = await db
    .selectFrom("players")
    .select(["id", "name", "look_key", "case_key"])
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  const [looks, cases] = [new Set<string>(), new Set<string>()];
  const changed = players.flatMap((row) => {
    const keys = keysOf(row.name);
    const [look, capitals] = [take(looks, keys.look_key), take(cases, keys.case_key)];
    return look === row.look_key && capitals === row.case_key ? [] : [[row.id, look, capitals] as const];
  });
  // One player's new key may be another's old key, so the old keys go first.
  const unused = sql<string>`${YOUNGER} || id`;
  const ids = changed.map(([id]) => id);
  await db
    .updateTable("players")
    .set({ look_key: unused, case_key: unused })
    .where(isAmong(db, "id", ids))
    .execute();
  for (let first = 0; first < changed.length; first += ROWS_AT_ONCE) {
    const rows = changed.slice(first, first + ROWS_AT_ONCE).map((row) => sql`(${sql.join(row)})`);
    await sql`
      update players set look_key = fresh.column2, case_key = fresh.column3
      from (values ${sql.join(rows)}) as fresh where id = fresh.column1
    `.execute(db);
  }
}

function take(taken: Set<string>, wanted: string): string {
  let key = wanted;
  while (taken.has(key)) key += YOUNGER;
  taken.add(key);
  return key;
}
