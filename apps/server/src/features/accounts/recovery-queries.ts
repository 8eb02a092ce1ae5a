import { refusalFor } from "@zmeika/protocol";
import { lockPlayer } from "../../platform/players/player-rows.ts";
import { type Database, findRow, upsertRow, write } from "../../platform/store/tables.ts";
import type { SealedKey } from "./sealed-key.ts";

export function setRecoveryCode(database: Database, sealedKey: SealedKey): Promise<void> {
  return write(database, [], async (db) => {
    const player = await lockPlayer(db, sealedKey.keyId);
    if (!player) throw refusalFor("nameNeeded");
    await storeSealedKey(db, player.id, sealedKey);
  });
}

/** A player has one code, so this ends their earlier one. */
export function storeSealedKey(db: Database, player: string, { codeHash, sealed }: SealedKey): Promise<void> {
  return upsertRow(db, "recovery_codes", { player }, { code_hash: codeHash, sealed });
}

export async function sealedKeyFor(db: Database, codeHash: string): Promise<string | undefined> {
  return (await findRow(db, "recovery_codes", { code_hash: codeHash }))?.sealed;
}
