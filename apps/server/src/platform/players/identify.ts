import type { Database } from "../store/tables.ts";
import { areAlike, keysOf } from "./name-keys.ts";
import { numberedName } from "./names.ts";
import { familyOf, playerByKey } from "./player-rows.ts";
import type { Account } from "./player.ts";
import type { PlayerRow } from "./tables.ts";

/** This many numbered copies of a name are checked. No room has more people who want the same name. */
const COPIES = 16;

export interface Identity {
  readonly named: { readonly account: Account; readonly name: string; readonly bot: boolean } | null;
  /** Lists the name and its numbered copies, as far as other players have claimed them. */
  readonly reserved: readonly string[];
}

export async function identify(db: Database, keyId: string, wanted: string): Promise<Identity> {
  const row = await playerByKey(db, keyId);
  const named = row ? { account: accountOf(row), name: row.name, bot: row.bot === 1 } : null;
  const name = row?.name ?? wanted;
  if (name === "") return { named, reserved: [] };
  const copies = Array.from({ length: COPIES }, (_, index) => (index ? numberedName(name, index + 1) : name));
  const keys = copies.map(keysOf);
  const lookKeys = keys.map(({ look_key }) => look_key);
  const caseKeys = keys.map(({ case_key }) => case_key);
  const claimed = await db
    .selectFrom("players")
    .select(["look_key", "case_key"])
    .where("id", "!=", row?.id ?? "")
    .where((eb) => eb("look_key", "in", lookKeys).or("case_key", "in", caseKeys))
    .execute();
  return { named, reserved: copies.filter((copy) => claimed.some((other) => areAlike(other, keysOf(copy)))) };
}

function accountOf(row: PlayerRow): Account {
  return { id: row.id, family: familyOf(row), isPerson: row.bot === 0 && row.undecided === 0 };
}
