import type { Me } from "@zmeika/protocol";
import {
  blocksOf,
  botsOf,
  ownerNameOf,
  playerByKey,
  rankOf,
  ratedPlayerOf,
} from "../../platform/players/player-rows.ts";
import { formerHolderOf } from "../../platform/players/retired-keys.ts";
import type { PlayerRow } from "../../platform/players/tables.ts";
import { type Database, DAY_MS, findRow } from "../../platform/store/tables.ts";

/** A player is told of a new name from the operator for at least this long. */
const RENAMING_SHOWN_MS = 7 * DAY_MS;

export type AccountData = Pick<Me, "player" | "named" | "bots" | "blocks">;

export async function accountDataOf(
  db: Database,
  keyId: string,
  row: PlayerRow | undefined,
): Promise<AccountData> {
  const blocks = await blocksOf(db, row?.id ?? keyId);
  if (!row) return { player: keyId, named: null, bots: [], blocks };
  return {
    player: keyId,
    named: { ...ratedPlayerOf(row), rank: await rankOf(db, row), owner: await ownerNameOf(db, row) },
    bots: (await botsOf(db, row.id)).map((bot) => ({ ...ratedPlayerOf(bot), hasKey: bot.key_id !== null })),
    blocks,
  };
}

export async function meOf(db: Database, keyId: string): Promise<Me> {
  const row = await playerByKey(db, keyId);
  const former = await db
    .selectFrom("blocks")
    .innerJoin("retired_keys", "retired_keys.player", "blocked")
    .select("key_id")
    .where("blocks.player", "=", row?.id ?? keyId)
    .execute();
  return {
    ...(await accountDataOf(db, keyId, row)),
    formerlyBlocked: former.map(({ key_id }) => key_id),
    hasRecoveryCode:
      row !== undefined && (await findRow(db, "recovery_codes", { player: row.id })) !== undefined,
    retired: !row && (await formerHolderOf(db, keyId)) !== undefined,
    renamedTo: await givenNameOf(db, keyId, row),
  };
}

async function givenNameOf(db: Database, keyId: string, row: PlayerRow | undefined): Promise<string | null> {
  const now = Date.now();
  const act = await db
    .selectFrom("acts")
    .selectAll()
    .where("player", "=", row?.id ?? keyId)
    .where("new_name", "<>", "")
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!act || (row && row.name !== act.new_name)) return null;
  return act.ends_at > now || (row && act.created_at > now - RENAMING_SHOWN_MS) ? act.new_name : null;
}
