import { useSignal } from "@preact/signals";
import {
  bySetting,
  type GameMap,
  offerOnMap,
  type Range,
  SETTING_NAMES,
  type SettingName,
  takesFractions,
  whyUnfit,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { MapPicker } from "../../ui/map-picker.tsx";
import { Switch } from "../../ui/switch.tsx";
import type { FormProps } from "../mode.ts";
import { createGame } from "./match-shortcuts.tsx";
import { t } from "./text.ts";

export function MatchForm({ offer, maps, navigation, children }: FormProps): VNode {
  const isPrivate = useSignal(false);
  const map = useSignal<GameMap | null>(null);
  const fit = useMemo(() => maps.filter((each) => !whyUnfit(each, offer)), [maps, offer]);
  const { defaults, ranges } = offerOnMap(map.value, offer);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        const settings = bySetting((name) => Number(form.get(name)));
        createGame(navigation, {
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
        label={t("form.private")}
        hint={t("form.privateHint")}
        on={isPrivate.value}
        onChange={(on) => (isPrivate.value = on)}
      />
      {children}
    </form>
  );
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
      <small id={`${id}-range`}>{min === max ? t("form.fixed") : t("form.range", { min, max })}</small>
    </div>
  );
}
