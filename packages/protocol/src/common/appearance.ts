/** Each has a folder of its name in the page's `scene/places`. */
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

/** What a player has chosen for their snake. The seat sets its colour. */
export interface Look {
  readonly pattern: Pattern;
  readonly head: HeadShape;
}

/** How a game looks. The rules know nothing of it. */
export interface Appearance {
  readonly place: PlaceName;
  /** By seat. */
  readonly looks: readonly (Look | undefined)[];
}

/** What is unchosen, or comes from a later version, falls back on the seat's own, so that snakes differ. */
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
