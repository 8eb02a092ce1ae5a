import { type PlaceName, PLACES } from "@zmeika/client";
import { type Field, oneOf } from "./form.ts";

/** A terminal draws no place, but those who join in a browser see it. Undefined leaves it to chance. */
export function placeField(
  chosen: PlaceName | undefined,
  choose: (place: PlaceName | undefined) => unknown,
): Field {
  return oneOf("Place in a browser", [undefined, ...PLACES], chosen, (each) => each ?? "by chance", choose);
}
