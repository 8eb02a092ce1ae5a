import { randomUUID } from "node:crypto";
import { type ActRequest, isNameAct, isSanction, refusalFor } from "@zmeika/protocol";
import { guestRenamed } from "../../platform/players/hooks.ts";
import { numberedName } from "../../platform/players/names.ts";
import { isNameFree, lockPlayer, lockPlayerRows, renamePlayer } from "../../platform/players/player-rows.ts";
import { changeKey, presentIdOf } from "../../platform/players/retired-keys.ts";
import type { Sanction } from "../../platform/players/sanctions.ts";
import type { ActRow } from "../../platform/players/tables.ts";
import { type Database, updateRows, write } from "../../platform/store/tables.ts";
import { storeSealedKey } from "../accounts/recovery-queries.ts";
import type { SealedKey } from "../accounts/sealed-key.ts";

/** Holds the public id that the player had just before the act, and their new name if they have one. */
export interface ActOutcome {
  readonly player: string;
  readonly newName: string;
}

/** `sealedKey` is the new key of a player who gets their name back. */
export function addAct(
  database: Database,
  act: ActRequest,
  now: number,
  sealedKey?: SealedKey,
): Promise<ActOutcome> {
  const { kind, address = null, reason = "", minutes = 0 } = act;
  return write(database, [], async (db) => {
    const target = act.player && (await presentIdOf(db, act.player));
    // A bot whose key is revoked is known by its id.
    const named = target
      ? ((await lockPlayer(db, target)) ?? (await lockPlayerRows(db, [target]))[0])
      : undefined;
    if (!named && isNameAct(kind)) throw refusalFor("nameNotClaimed");
    const player = named?.id ?? target ?? null;
    const newName = named && kind === "free" ? await freeCopyOf(db, named.name) : (act.newName ?? "");
    if (newName !== "") {
      if (!(await isNameFree(db, newName, named?.id))) throw refusalFor("nameTaken");
      if (named) await renamePlayer(db, named.id, newName);
      else {
        await guestRenamed.call(db, player ?? "", newName);
        await updateRows(db, "seats", { player: player ?? "" }, { name: newName, unnamed: 0 });
      }
    }
    if (named && sealedKey) {
      await changeKey(db, named, sealedKey.keyId);
      await storeSealedKey(db, named.id, sealedKey);
    }
    const row: ActRow = {
      id: randomUUID(),
      created_at: now,
      kind,
      player,
      address,
      name: named?.name ?? act.name ?? "",
      new_name: newName,
      reason,
      ends_at: now + (isSanction(kind) ? minutes * 60_000 : 0),
      lifted: 0,
    };
    await db.insertInto("acts").values(row).execute();
    return { player: target ?? "", newName };
  });
}

async function freeCopyOf(db: Database, name: string): Promise<string> {
  for (let copy = 2; ; copy++)
    if (await isNameFree(db, numberedName(name, copy))) return numberedName(name, copy);
}

export async function liftAct(database: Database, id: string, now: number): Promise<void> {
  await write(database, [], (db) =>
    db
      .updateTable("acts")
      .set({ ends_at: now, lifted: 1 })
      .where("id", "=", id)
      .where("ends_at", ">", now)
      .execute(),
  );
}

/** Returns the sanctions in force, oldest first. A ban or a mute also applies to the player's bots. */
export async function sanctionsAt(db: Database, now: number): Promise<Sanction[]> {
  const rows = await db
    .selectFrom("acts")
    .leftJoin("players as named", "named.id", "acts.player")
    .leftJoin("players as bot", (join) =>
      join.onRef("bot.owner", "=", "acts.player").on("kind", "!=", "rename"),
    )
    .select(["kind", "player", "address", "new_name", "ends_at", "named.key_id", "bot.key_id as bot_key_id"])
    .where("ends_at", ">", now)
    .orderBy("acts.created_at")
    .execute();
  return rows.flatMap(({ kind, ends_at, new_name, ...of }) =>
    [of.address ?? of.key_id ?? of.player, of.bot_key_id]
      .filter((target) => target !== null)
      .map((target) => ({ kind, target, untilMs: ends_at, newName: new_name })),
  );
}
