import type { PlaceName } from "@zmeika/client";
import type { Card, Place } from "./place.ts";

const CARDS = import.meta.glob<Card>("./*/card.ts", { eager: true, import: "card" });

export function cardOf(name: PlaceName): Card {
  const card = CARDS[`./${name}/card.ts`];
  if (!card) throw new Error(`The place ${name} has no card.`);
  return card;
}

/** Each place is a separate bundle, which is fetched when a frame first needs it. */
export async function loadPlace(name: PlaceName): Promise<Place> {
  return ((await import(`./${name}/index.ts`)) as { place: Place }).place;
}
