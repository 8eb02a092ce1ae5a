import { createHash, randomBytes } from "node:crypto";
import { failsWith, type Look } from "@zmeika/protocol";
import { z } from "zod";
import { SERVER_ITSELF } from "../net/address-counts.ts";

/** A `bot` is a client that says so. A `server-bot` has no connection. */
export type PlayerKind = "person" | "bot" | "server-bot";

export interface Player {
  /** Public. For a server's bot it is its level. */
  readonly id: string;
  readonly kind: PlayerKind;
  /** Of a player with a claimed name. */
  readonly account?: Account | undefined;
}

export interface Account {
  /** It outlasts their keys. */
  readonly id: string;
  /** Shared by an owner and their bots. */
  readonly family: string;
  /** They have said so, or played a rated match as one. */
  readonly isPerson: boolean;
}

/** Too long to guess a key for, and too short to be taken for a key itself. */
const ID_BYTES = 12;

/** The id is a hash, and the key goes no further than this. Without a key, a guest whom nobody can be again. */
export function playerIdOf(key: string | undefined): string {
  const bytes = key === undefined ? randomBytes(ID_BYTES) : createHash("sha256").update(key).digest();
  return bytes.subarray(0, ID_BYTES).toString("base64url");
}

export function isPlayerId(text: string): boolean {
  return /^[\w-]+$/.test(text) && text.length === (ID_BYTES * 4) / 3;
}

export const playerIdShape = z.string().refine(isPlayerId, failsWith("badPlayerId", "a player's public id"));

export type ChosenLook = { readonly [Part in keyof Look]?: Look[Part] | undefined };

/** Who asks for a place, once their options are checked. Only checked options reach a room. */
export interface Entrant {
  readonly player: Player;
  /** Empty if the server is to make one up. */
  readonly name: string;
  readonly look?: ChosenLook;
  readonly watch: boolean;
  readonly address: string;
  /** Claimed names that they may not be given, though they be free in the room. */
  readonly reserved?: readonly string[];
}

export function serverBot(level: string): Entrant {
  return { player: { id: level, kind: "server-bot" }, name: "", watch: false, address: SERVER_ITSELF };
}
