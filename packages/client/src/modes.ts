import type { ListedRoom } from "@zmeika/protocol";
import { matchMode } from "./match/match-session.ts";
import { worldMode } from "./world/world-session.ts";

export const MODES = {
  match: matchMode,
  world: worldMode,
};

/** A ModeName is the name of a mode's rooms, and the `kind` of its sessions. */
export type ModeName = keyof typeof MODES;

type Types<Mode extends ModeName> = NonNullable<(typeof MODES)[Mode]["types"]>;
export type Sessions = { [Mode in ModeName]: ReturnType<(typeof MODES)[Mode]["open"]> };
export type Options = { [Mode in ModeName]: Types<Mode>["options"] };
export type Listings = { [Mode in ModeName]: Types<Mode>["listing"] };

/** The field `kind` tells the sessions apart. */
export type AnySession = Sessions[ModeName];

/** A game in the lobby's list. */
export type ListedGame<Mode extends ModeName = ModeName> = {
  [Each in Mode]: { readonly kind: Each; readonly id: string; readonly listing: Listings[Each] };
}[Mode];

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

/** Returns null for a room whose mode this client does not know. */
export function listedGameOf({ roomId, name, metadata }: ListedRoom): ListedGame | null {
  return isModeName(name) ? ({ kind: name, id: roomId, listing: metadata } as ListedGame) : null;
}
