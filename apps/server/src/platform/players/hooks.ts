// These hooks are called on the database's thread. A change calls them in its own transaction.
import type { Profile } from "@zmeika/protocol";
import { Hook } from "../operations/hook.ts";
import type { Database } from "../store/tables.ts";

/** A named player has a new name or a new key. */
export const playerChanged = new Hook<[db: Database, id: string]>();

/** A guest has claimed a name. What was stored under their public id now belongs to the account. */
export const guestNamed = new Hook<[db: Database, keyId: string, id: string]>();

/** The operator has given a guest another name. */
export const guestRenamed = new Hook<[db: Database, keyId: string, name: string]>();

/** The blocks, reports and sanctions against a player are moving from one subject to another. */
export const complaintsMoved = new Hook<[db: Database, from: string, to: string]>();

/**
 * A player is deleting their data. Their seats are nameless already, and their account goes next. This is not called
 * for a guest whom no table mentions, so keep a subject in an indexed column named `player`.
 */
export const playerErased = new Hook<[db: Database, subject: string]>();

/** A player downloads their data. Each listener returns some fields of the file. */
export const playerExported = new Hook<[db: Database, keyId: string], object>();

/** A profile is read. `isWhole` asks for lists of any length. Each listener returns some fields of the profile. */
export const profileRead = new Hook<
  [db: Database, id: string, options: { seesPrivate: boolean; isWhole: boolean }],
  Partial<Profile>
>();
