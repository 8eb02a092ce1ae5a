import type { Named } from "./names.ts";

/** A PlayerName is a player as the others in a room see them. */
export interface PlayerName extends Named {
  /** The public id is the same in every game for one key. A guest without a key gets a new id for each visit. */
  readonly player: string;
  /** This is true if the player has claimed the name, so nobody else on this server can use it. */
  readonly claimed: boolean;
}

export const KEY_RULE = "22 to 64 characters of base64url";

export function isKey(text: string): boolean {
  return /^[\w-]{22,64}$/.test(text);
}

/** Creates a key, which is a player's secret for one server. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

export function playerNameOf({ player, name, unnamed, claimed }: PlayerName): PlayerName {
  return { player, name, unnamed, claimed };
}

/** Lists each player once, with their latest name. */
export function distinctPlayers(names: readonly PlayerName[]): PlayerName[] {
  return [...new Map(names.map((each) => [each.player, playerNameOf(each)])).values()];
}
