import type { Named } from "./names.ts";

/** A player as others are shown them in one room. */
export interface PlayerName extends Named {
  /** The public id: the same in every game for one key, and new for each visit of a guest. */
  readonly player: string;
  /** The name is theirs alone on this server. */
  readonly claimed: boolean;
}

export const KEY_RULE = "22 to 64 characters of base64url";

export function isKey(text: string): boolean {
  return /^[\w-]{22,64}$/.test(text);
}

/** A player's secret for one server. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

export function playerNameOf({ player, name, unnamed, claimed }: PlayerName): PlayerName {
  return { player, name, unnamed, claimed };
}

/** Each player once, under the last of their names. */
export function distinctPlayers(names: readonly PlayerName[]): PlayerName[] {
  return [...new Map(names.map((each) => [each.player, playerNameOf(each)])).values()];
}
