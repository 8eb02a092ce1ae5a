import { type Signal, signal } from "@preact/signals";
import {
  bySetting,
  type Catalogue,
  type GameMap,
  matchMaps,
  offerOnMap,
  type Range,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  settingsNear,
  takesFractions,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { t } from "../../text/translate.ts";
import { MapPicker } from "../../ui/map-picker.tsx";

/** This records what was typed into each field, and which map was chosen then. */
type Typed = Partial<Record<SettingName, { readonly text: string; readonly map: string | undefined }>>;

/** A caller that holds the draft keeps the choices while its form is not shown. A map is kept by its name. */
export interface SettingsDraft {
  readonly map: Signal<string | undefined>;
  readonly typed: Signal<Typed>;
}

export function newSettingsDraft(): SettingsDraft {
  return { map: signal(undefined), typed: signal({}) };
}

interface MatchSettings {
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly mostPlayers: number;
  readonly fields: VNode;
}

/** Returns the part of a form that chooses a match's settings, and its map unless that is fixed. */
export function useMatchSettings(
  catalogue: Catalogue,
  without?: SettingName,
  fixed?: GameMap,
  held?: SettingsDraft,
): MatchSettings {
  const { map: chosenMap, typed } = useMemo(() => held ?? newSettingsDraft(), [held]);
  const hintId = useId();
  const maps = useMemo(() => [null, ...matchMaps(catalogue)], [catalogue]);
  const map = fixed ?? maps.find((each) => each?.name === chosenMap.value) ?? null;
  const offer = offerOnMap(map, catalogue.offer);
  const settings = settingsNear(
    bySetting((name) => parseFloat(typed.value[name]?.text ?? "")),
    offer,
  );
  // A change of map alters a value only as far as necessary. The typed value returns with a map that allows it.
  const textOf = (name: SettingName): string => {
    const entry = typed.value[name];
    return entry && entry.map === map?.name ? entry.text : String(settings[name]);
  };
  const fields = (
    <>
      {!fixed && (
        <MapPicker maps={maps} value={map} onChange={(chosen) => (chosenMap.value = chosen?.name)} />
      )}
      <div class="settings">
        {SETTING_NAMES.filter((name) => name !== without).map((name) => (
          <SettingField
            key={name}
            name={name}
            text={textOf(name)}
            range={offer.ranges[name]}
            hintId={name === "stallLimit" ? hintId : ""}
            onInput={(text) => (typed.value = { ...typed.value, [name]: { text, map: map?.name } })}
          />
        ))}
      </div>
      <small id={hintId}>{t("lobby.hint.stallLimit")}</small>
    </>
  );
  return { settings, map, mostPlayers: offer.ranges.players.max, fields };
}

interface FieldProps {
  readonly name: SettingName;
  readonly text: string;
  readonly range: Range;
  /** This is the id of the field's hint, or empty if the field has none. */
  readonly hintId: string;
  readonly onInput: (text: string) => void;
}

function SettingField({ name, text, range: { min, max }, hintId, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t(`lobby.setting.${name}`)}</label>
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
        aria-describedby={`${id}-range ${hintId}`.trim()}
      />
      <small id={`${id}-range`}>{min === max ? t("lobby.fixed") : t("lobby.range", { min, max })}</small>
    </div>
  );
}
