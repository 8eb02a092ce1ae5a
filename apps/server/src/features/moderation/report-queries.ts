import { randomUUID } from "node:crypto";
import { type Block, MOST_BLOCKS, refusalFor } from "@zmeika/protocol";
import { blocksOf, lockSubjects } from "../../platform/players/player-rows.ts";
import { presentIdOf } from "../../platform/players/retired-keys.ts";
import type { Evidence } from "../../platform/rooms/chat-evidence.ts";
import {
  type Database,
  deleteRows,
  findRows,
  lockNames,
  updateRows,
  write,
} from "../../platform/store/tables.ts";

const MOST_REPORTS = 5000;

/** A second report of the same player in the same room replaces the first. */
export function addReport(database: Database, room: string, evidence: Evidence, now: number): Promise<void> {
  const { reporter, reported, chat } = evidence;
  return write(database, [], async (db) => {
    const subjects = await lockSubjects(db, reporter.player, await presentIdOf(db, reported.player));
    await lockNames(db, ["report queue"]);
    const { count } = await db
      .selectFrom("reports")
      .select((eb) => eb.fn.countAll().as("count"))
      .executeTakeFirstOrThrow();
    if (Number(count) >= MOST_REPORTS) throw refusalFor("reportQueueFull");
    const report = {
      created_at: now,
      room,
      reporter: subjects[0],
      player: subjects[1],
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
  });
}

/** If both subjects have a report with the same other player in the same room, the moved one replaces the other. */
export async function moveReports(
  db: Database,
  side: "reporter" | "player",
  from: string,
  to: string,
): Promise<void> {
  for (const { reporter, player, room } of await findRows(db, "reports", { [side]: from }))
    await deleteRows(db, "reports", { reporter, player, room, [side]: to });
  await updateRows(db, "reports", { [side]: from }, { [side]: to });
}

export async function closeReport(database: Database, id: string): Promise<void> {
  await write(database, [], (db) => deleteRows(db, "reports", { id }));
}

export function block(database: Database, keyId: string, other: Block, now: number): Promise<void> {
  return write(database, [], async (db) => {
    const [player, blocked] = await lockSubjects(db, keyId, await presentIdOf(db, other.player));
    if ((await blocksOf(db, player)).length >= MOST_BLOCKS)
      throw refusalFor("blockListFull", { most: MOST_BLOCKS });
    await db
      .insertInto("blocks")
      .values({ player, blocked, name: other.name, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function unblock(database: Database, keyId: string, otherId: string): Promise<void> {
  await write(database, [], async (db) => {
    const [player, blocked] = await lockSubjects(db, keyId, await presentIdOf(db, otherId));
    await deleteRows(db, "blocks", { player, blocked });
  });
}

interface ReportRow {
  id: string;
  created_at: number;
  room: string;
  /** `reporter` and `player` are subjects. */
  reporter: string;
  player: string;
  reporter_name: string;
  name: string;
  address: string;
  /** The lines are stored as JSON. */
  chat: string;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    reports: ReportRow;
  }
}
