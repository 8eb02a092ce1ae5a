import { batched, isAmong } from "../store/look-up.ts";
import type { Database } from "../store/tables.ts";
import { keysOf, type NameKeys } from "./name-keys.ts";
import { numberedName } from "./names.ts";
import { type Account, familyOf, type Identity } from "./player.ts";
import type { PlayerRow } from "./tables.ts";

/** This many numbered copies of a name are checked. No room has more people who want the same name. */
const COPIES = 16;

interface Newcomer {
  readonly keyId: string;
  readonly wanted: string;
}

interface Copy extends NameKeys {
  readonly name: string;
}

/** Answers with the last time at which the holder of a key deleted their data, if that was recently. */
export const erasedAt = batched<string, number>(async (db, keyIds) => {
  const rows = await db
    .selectFrom("erasures")
    .selectAll()
    .where(isAmong(db, "player", keyIds))
    .orderBy("erased_at")
    .execute();
  const times = new Map(rows.map(({ player, erased_at }) => [player, erased_at]));
  return keyIds.map((keyId) => times.get(keyId) ?? 0);
});

/** Answers whether a key has been replaced or revoked, while its player is still there. */
export const isFormerKey = batched<string, boolean>(async (db, keyIds) => {
  const rows = await db
    .selectFrom("retired_keys")
    .select("key_id")
    .where(isAmong(db, "key_id", keyIds))
    .execute();
  const former = new Set(rows.map(({ key_id }) => key_id));
  return keyIds.map((keyId) => former.has(keyId));
});

export const identify = batched(identifyAll);

/** Takes two round trips, however many newcomers there are. */
export async function identifyAll(db: Database, newcomers: readonly Newcomer[]): Promise<Identity[]> {
  const keyIds = newcomers.map(({ keyId }) => keyId);
  const rows = await db
    .selectFrom("players")
    .selectAll()
    .where(isAmong(db, "key_id", keyIds))
    .execute();
  const byKey = new Map(rows.map((row) => [row.key_id, row]));
  const found = newcomers.map(({ keyId, wanted }) => {
    const row = byKey.get(keyId);
    return { row, copies: copiesOf(row?.name ?? wanted) };
  });
  const isClaimed = await claimsAmong(
    db,
    found.flatMap(({ copies }) => copies),
  );
  return found.map(({ row, copies }) => ({
    named: row ? { account: accountOf(row), name: row.name, bot: row.bot === 1 } : null,
    // A player keeps their own name, even if another claimed name has come to fold like it.
    reserved: copies
      .filter((copy) => copy.name !== row?.name && isClaimed(copy, row?.id))
      .map(({ name }) => name),
  }));
}

function copiesOf(name: string): Copy[] {
  return Array.from({ length: name === "" ? 0 : COPIES }, (_, index) => {
    const copy = index ? numberedName(name, index + 1) : name;
    return { name: copy, ...keysOf(copy) };
  });
}

/** Returns a function that tells whether one of these names belongs to a player other than `own`. */
async function claimsAmong(
  db: Database,
  names: readonly Copy[],
): Promise<(name: Copy, own: string | undefined) => boolean> {
  const columns = ["name", "look_key", "case_key"] as const;
  const query = db
    .selectFrom("players")
    .select(["id", ...columns])
    .where((eb) =>
      eb.or(columns.map((column) => isAmong(db, column, [...new Set(names.map((name) => name[column]))]))),
    );
  const claimed = names.length > 0 ? await query.execute() : [];
  const holders = columns.map(
    (column) => [column, new Map(claimed.map((row) => [row[column], row.id]))] as const,
  );
  return (name, own) => holders.some(([column, ids]) => (ids.get(name[column]) ?? own) !== own);
}

function accountOf(row: PlayerRow): Account {
  return { id: row.id, family: familyOf(row), isPerson: row.bot === 0 && row.undecided === 0 };
}
