/** Each place has a folder with its name in the page's `scene/places`. */
export const PLACES = ["garden", "orchard", "temple", "lake"] as const;
export type PlaceName = (typeof PLACES)[number];

export const PATTERNS = [
  "diamonds",
  "bands",
  "stripe",
  "spots",
  "zigzag",
  "chevrons",
  "stars",
  "hearts",
  "tiger",
] as const;
export type Pattern = (typeof PATTERNS)[number];

export const HEADS = [
  "round",
  "cobra",
  "dragon",
  "horns",
  "cat",
  "unicorn",
  "wizard",
  "pilot",
  "flower",
] as const;
export type HeadShape = (typeof HEADS)[number];

/** A Look is what a player has chosen for their snake. The seat decides the colour. */
export interface Look {
  readonly pattern: Pattern;
  readonly head: HeadShape;
}

/** An Appearance says how a game looks. It has no effect on the rules. */
export interface Appearance {
  readonly place: PlaceName;
  /** The looks are indexed by seat. */
  readonly looks: readonly (Look | undefined)[];
}

/** A missing or unknown choice gets a default. Each seat has a different default pattern, so that the snakes differ. */
export function lookOf(seat: number, chosen: { readonly [Part in keyof Look]?: unknown } = {}): Look {
  return {
    pattern: PATTERNS.find((known) => known === chosen.pattern) ?? PATTERNS[seat] ?? PATTERNS[0],
    head: HEADS.find((known) => known === chosen.head) ?? HEADS[0],
  };
}

export function knownPlace(name?: unknown): PlaceName {
  return PLACES.find((known) => known === name) ?? PLACES[0];
}

export function appearanceOf(place: PlaceName, players: readonly { seat: number; look: Look }[]): Appearance {
  const looks: Look[] = [];
  for (const { seat, look } of players) looks[seat] = look;
  return { place, looks };
}
