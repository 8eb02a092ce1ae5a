import { useSignal } from "@preact/signals";
import { type PlaceName, PLACES } from "@zmeika/client";
import type { VNode } from "preact";
import { cardOf } from "../../scene/places/index.ts";
import { t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";

const CHANCE = "chance";

/** Returns the part of a form that chooses a game's place, and the join option for that choice. */
export function usePlacePicker(): { readonly option: { place?: PlaceName }; readonly picker: VNode } {
  const chosen = useSignal<PlaceName | typeof CHANCE>(CHANCE);
  const picker = (
    <div class="places">
      <Choice
        label={t("lobby.place.title")}
        options={[CHANCE, ...PLACES]}
        value={chosen.value}
        pictureOf={(place) => (
          <svg viewBox="0 0 48 30" aria-hidden="true">
            {(place === CHANCE ? DIE : cardOf(place).picture).map(([path, fill]) => (
              <path key={path} d={path} fill={fill} />
            ))}
          </svg>
        )}
        nameOf={(place) => (place === CHANCE ? t("lobby.place.chance") : t(`places.${place}`))}
        onChange={(place) => (chosen.value = place)}
      />
    </div>
  );
  return { option: chosen.value === CHANCE ? {} : { place: chosen.value }, picker };
}

const DIE = [
  ["M0 0H48V30H0Z", "#283c64"],
  ["M18 6h12q3 0 3 3v12q0 3-3 3H18q-3 0-3-3V9q0-3 3-3", "#f1f6ff"],
  [
    [19.5, 24, 28.5].map((x) => `M${x - 1.8} ${x - 9}a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0`).join(""),
    "#283c64",
  ],
] as const;
