import { randomInt } from "node:crypto";
import { knownPlace, type PlaceName, PLACES } from "@zmeika/protocol";

/** The creator's choice, or else any place but the last. */
export function pickPlace(chosen: PlaceName | undefined, last?: PlaceName): PlaceName {
  const others = PLACES.filter((place) => place !== last);
  return chosen ?? knownPlace(others[randomInt(others.length)]);
}
