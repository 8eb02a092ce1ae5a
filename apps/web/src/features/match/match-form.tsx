import { useSignal } from "@preact/signals";
import {
  type GameMap,
  mapUses,
  type Range,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type SettingsOffer,
  settingsOnMap,
  takesFractions,
} from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { MapPicker } from "../../ui/map-picker.tsx";
import { Switch } from "../../ui/switch.tsx";

interface Props {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
  readonly navigation: Navigation;
  /** The end of the form, with its submit button. */
  readonly children: ComponentChildren;
}

export function MatchForm({ offer, maps, navigation, children }: Props): VNode {
  const isPrivate = useSignal(false);
  const map = useSignal<GameMap | null>(null);
  const fit = useMemo(
    () => maps.filter((each) => mapUses(each).players >= offer.ranges.players.min),
    [maps, offer],
  );
  const { defaults, ranges } = map.value ? offerOn(map.value, offer) : offer;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const settings = settingsIn(new FormData(event.currentTarget), offer);
        navigation.create({
          ...settings,
          ...(map.value && { map: map.value.name }),
          private: isPrivate.value,
        });
      }}
    >
      <MapPicker maps={[null, ...fit]} value={map.value} onChange={(chosen) => (map.value = chosen)} />
      <div class="settings">
        {/* The key resets only the fields that another map changes. */}
        {SETTING_NAMES.map((name) => (
          <SettingField
            key={`${name} ${defaults[name]} ${ranges[name].max}`}
            name={name}
            initial={defaults[name]}
            range={ranges[name]}
          />
        ))}
      </div>
      <Switch
        label={t("create.private")}
        hint={t("create.privateHint")}
        on={isPrivate.value}
        onChange={(on) => (isPrivate.value = on)}
      />
      {children}
    </form>
  );
}

/** A map sets the size, caps the players and suggests its hunters. */
function offerOn(map: GameMap, offer: SettingsOffer): SettingsOffer {
  const { defaults, ranges } = offer;
  const most = Math.min(ranges.players.max, mapUses(map).players);
  return {
    defaults: settingsOnMap({ players: Math.min(defaults.players, most) }, map, offer),
    ranges: {
      ...ranges,
      width: { min: map.width, max: map.width },
      height: { min: map.height, max: map.height },
      players: { min: ranges.players.min, max: most },
    },
  };
}

function SettingField({ name, initial, range }: { name: SettingName; initial: number; range: Range }): VNode {
  const { min, max } = range;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t(`setting.${name}`)}</label>
      <input
        id={id}
        name={name}
        type="number"
        required
        min={min}
        max={max}
        step={takesFractions(name) ? "any" : 1}
        readOnly={min === max}
        defaultValue={String(initial)}
        aria-describedby={`${id}-range`}
      />
      <small id={`${id}-range`}>{min === max ? t("create.fixed") : t("create.range", { min, max })}</small>
    </div>
  );
}

function settingsIn(form: FormData, { defaults }: SettingsOffer): Settings {
  const settings = { ...defaults };
  for (const name of SETTING_NAMES) settings[name] = Number(form.get(name));
  return settings;
}
