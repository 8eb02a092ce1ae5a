import { createHash, randomBytes } from "node:crypto";
import { failsWith, type Look } from "@zmeika/protocol";
import * as z from "zod";
import { SERVER_ITSELF } from "../net/address-counts.ts";

/** A `bot` is a client that says it is a program. A `server-bot` runs in the server and has no connection. */
export type PlayerKind = "person" | "bot" | "server-bot";

export interface Player {
  /** This is the public id. For a server bot, it is the level. */
  readonly id: string;
  readonly kind: PlayerKind;
  /** Only a player with a claimed name has an account. */
  readonly account?: Account | undefined;
  /** The player asked for this name, and the database has not said yet who they are. */
  readonly uncheckedName?: string | undefined;
}

export interface Account {
  /** The id stays the same when the player's key changes. */
  readonly id: string;
  /** An owner and their bots share this id. */
  readonly family: string;
  /** The player has said that they are a person, or has played a rated match as one. */
  readonly isPerson: boolean;
}

/** An id is long enough that nobody can find a key for it, and too short to be mistaken for a key. */
const ID_BYTES = 12;

/** Returns the public id, which is a hash of the key. Without a key, it returns a random id for a one-time guest. */
export function playerIdOf(key: string | undefined): string {
  const bytes = key === undefined ? randomBytes(ID_BYTES) : createHash("sha256").update(key).digest();
  return bytes.subarray(0, ID_BYTES).toString("base64url");
}

export function isPlayerId(text: string): boolean {
  return /^[\w-]+$/.test(text) && text.length === (ID_BYTES * 4) / 3;
}

export const playerIdShape = z.string().refine(isPlayerId, failsWith("badPlayerId", "a player's public id"));

export type ChosenLook = { readonly [Part in keyof Look]?: Look[Part] | undefined };

/** Describes a client that asks to enter a room, after its options are checked. Only checked options reach a room. */
export interface Entrant {
  readonly player: Player;
  /** If the name is empty, the server makes one up. */
  readonly name: string;
  readonly look?: ChosenLook;
  readonly watch: boolean;
  readonly address: string;
  /** Other players have claimed these names, so the entrant cannot have them even if they are free in the room. */
  readonly reserved?: readonly string[];
}

/** The database says this about the holder of a key. */
export interface Identity {
  readonly named: { readonly account: Account; readonly name: string; readonly bot: boolean } | null;
  /** Lists the name and its numbered copies, as far as other players have claimed them. */
  readonly reserved: readonly string[];
}

export function withIdentity(entrant: Entrant, { named, reserved }: Identity): Entrant {
  const { id, kind } = entrant.player;
  if (!named) return { ...entrant, player: { id, kind }, reserved };
  const player = { id, kind: named.bot ? "bot" : kind, account: named.account } as const;
  return { ...entrant, player, name: named.name, reserved };
}

export function serverBot(level: string): Entrant {
  return { player: { id: level, kind: "server-bot" }, name: "", watch: false, address: SERVER_ITSELF };
}

/**
 * A family is an owner and their bots. Its id is the owner's id. This is not in `player-rows.ts`, because look-ups
 * call it, and the ratings' library would take much of their thread's memory.
 */
export function familyOf({ id, owner }: { id: string; owner: string | null }): string {
  return owner ?? id;
}
