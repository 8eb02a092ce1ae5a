import { randomUUID } from "node:crypto";
import { type Block, MOST_BLOCKS, type SaidLine, type Seen } from "@zmeika/protocol";
import { subjectOf } from "../players/player-rows.ts";
import { write } from "../store/open.ts";
import type { Database } from "../store/tables.ts";

const MOST_REPORTS = 5000;

/** What a room knows of one player's complaint about another. */
export interface Evidence {
  readonly reporter: Seen;
  readonly reported: Seen;
  readonly chat: readonly SaidLine[];
}

/** A second report of the same player in the same room replaces the first. Returns false if there are too many. */
export function addReport(
  database: Database,
  room: string,
  evidence: Evidence,
  now: number,
): Promise<boolean> {
  const { reporter, reported, chat } = evidence;
  return write(database, async (db) => {
    const { count } = await db
      .selectFrom("reports")
      .select((eb) => eb.fn.countAll().as("count"))
      .executeTakeFirstOrThrow();
    if (Number(count) >= MOST_REPORTS) return false;
    const report = {
      created_at: now,
      room,
      reporter: await subjectOf(db, reporter.player),
      player: await subjectOf(db, reported.player),
      reporter_name: reporter.name,
      name: reported.name,
      address: reported.address,
      chat: JSON.stringify(chat),
    };
    await db
      .insertInto("reports")
      .values({ id: randomUUID(), ...report })
      .onConflict((conflict) => conflict.columns(["reporter", "player", "room"]).doUpdateSet(report))
      .execute();
    return true;
  });
}

export async function closeReport(database: Database, id: string): Promise<void> {
  await write(database, (db) => db.deleteFrom("reports").where("id", "=", id).execute());
}

export async function blocksOf(db: Database, subject: string): Promise<Block[]> {
  const rows = await db
    .selectFrom("blocks")
    .leftJoin("players", "players.id", "blocks.blocked")
    .select(["blocked", "key_id", "blocks.name", "players.name as claimed_name"])
    .where("player", "=", subject)
    .orderBy("blocks.created_at")
    .execute();
  return rows.map((row) => ({ player: row.key_id ?? row.blocked, name: row.claimed_name ?? row.name }));
}

/** Returns false if they have too many blocks. */
export function block(database: Database, keyId: string, other: Block, now: number): Promise<boolean> {
  return write(database, async (db) => {
    const player = await subjectOf(db, keyId);
    if ((await blocksOf(db, player)).length >= MOST_BLOCKS) return false;
    await db
      .insertInto("blocks")
      .values({ player, blocked: await subjectOf(db, other.player), name: other.name, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  });
}

export async function unblock(database: Database, keyId: string, otherId: string): Promise<void> {
  await write(database, async (db) =>
    db
      .deleteFrom("blocks")
      .where("player", "=", await subjectOf(db, keyId))
      .where("blocked", "=", await subjectOf(db, otherId))
      .execute(),
  );
}
