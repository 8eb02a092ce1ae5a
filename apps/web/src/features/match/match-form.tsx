import { useSignal } from "@preact/signals";
import {
  bySetting,
  type GameMap,
  matchMaps,
  offerOnMap,
  type Range,
  SETTING_NAMES,
  type SettingName,
  settingsNear,
  takesFractions,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { MapPicker } from "../../ui/map-picker.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Switch } from "../../ui/switch.tsx";
import type { FormProps } from "../mode.ts";
import { createGame } from "./match-shortcuts.tsx";
import { t } from "./text.ts";

/** What was typed into a field, and on which map. */
type Typed = Partial<Record<SettingName, { readonly text: string; readonly map: GameMap | null }>>;

export function MatchForm({ catalogue, navigation, children }: FormProps): VNode {
  const isPrivate = useSignal(false);
  const map = useSignal<GameMap | null>(null);
  const typed = useSignal<Typed>({});
  const maps = useMemo(() => [null, ...matchMaps(catalogue)], [catalogue]);
  const offer = offerOnMap(map.value, catalogue.offer);
  const settings = settingsNear(
    bySetting((name) => parseFloat(typed.value[name]?.text ?? "")),
    offer,
  );
  // Another map moves a value only as far as it must, and the typed one comes back with a map that allows it.
  const textOf = (name: SettingName): string => {
    const entry = typed.value[name];
    return entry?.map === map.value ? entry.text : String(settings[name]);
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        createGame(navigation, {
          ...settings,
          ...(map.value && { map: map.value.name }),
          private: isPrivate.value,
        });
      }}
    >
      <Scroller>
        <MapPicker maps={maps} value={map.value} onChange={(chosen) => (map.value = chosen)} />
        <div class="settings">
          {SETTING_NAMES.map((name) => (
            <SettingField
              key={name}
              name={name}
              text={textOf(name)}
              range={offer.ranges[name]}
              onInput={(text) => (typed.value = { ...typed.value, [name]: { text, map: map.value } })}
            />
          ))}
        </div>
        <Switch
          label={t("form.private")}
          hint={t("form.privateHint")}
          on={isPrivate.value}
          onChange={(on) => (isPrivate.value = on)}
        />
      </Scroller>
      {children}
    </form>
  );
}

interface FieldProps {
  readonly name: SettingName;
  readonly text: string;
  readonly range: Range;
  readonly onInput: (text: string) => void;
}

function SettingField({ name, text, range: { min, max }, onInput }: FieldProps): VNode {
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
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        aria-describedby={`${id}-range`}
      />
      <small id={`${id}-range`}>{min === max ? t("form.fixed") : t("form.range", { min, max })}</small>
    </div>
  );
}
