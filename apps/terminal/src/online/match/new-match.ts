import { type Level, LEVELS } from "@zmeika/brains";
import type { PlaceName } from "@zmeika/client";
import {
  type Catalogue,
  flagOf,
  type GameMap,
  matchMaps,
  offerOnMap,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  SETTINGS,
  settingsNear,
} from "@zmeika/rules";
import type { Scene } from "../../screen.ts";
import { type FormField, formScene, oneOf, placeField } from "../form.ts";
import type { Shell } from "../shell.ts";

export function newMatchScene(shell: Shell, catalogue: Catalogue): Scene {
  const maps = [null, ...matchMaps(catalogue)];
  const wanted: Partial<Record<SettingName, number>> = {};
  let map = null as GameMap | null;
  let level = null as Level | null;
  let isPrivate = false;
  let place: PlaceName | undefined;

  const settings = (change: Partial<Settings> = {}): Settings =>
    settingsNear({ ...wanted, ...change }, offerOnMap(map, catalogue.offer));
  const botsFit = (): boolean => settings().players - (shell.identity.watch ? 0 : 1) <= catalogue.mostBots;
  // The number of players comes first, because it is changed most often.
  const choosable = (): SettingName[] =>
    [...new Set(["players", ...SETTING_NAMES] as const)].filter(
      (name) => !map || flagOf(name).name !== "size",
    );
  const settingField = (name: SettingName): FormField => {
    const { label, unit, step = 1, zeroIsOff } = SETTINGS[name];
    const value = settings()[name];
    return {
      label: unit ? `${label}, ${unit}` : label,
      value: zeroIsOff && value === 0 ? "off" : String(value),
      change: (by) => void (wanted[name] = settings({ [name]: value + by * step })[name]),
    };
  };
  return formScene({
    title: "New match",
    fields: () => [
      oneOf(
        "Map",
        maps,
        map,
        (each) => each?.name ?? "open field",
        (each) => (map = each),
      ),
      ...choosable().map(settingField),
      oneOf(
        "Bots",
        botsFit() ? [null, ...LEVELS] : [null],
        botsFit() ? level : null,
        (each) => each ?? "none",
        (each) => (level = each),
      ),
      oneOf(
        "Show in the list",
        [false, true],
        isPrivate,
        (each) => (each ? "no" : "yes"),
        (each) => (isPrivate = each),
      ),
      placeField(place, (each) => (place = each)),
    ],
    submit: () =>
      shell.enter(() =>
        shell.server.create("match", {
          ...shell.identity,
          ...settings(),
          ...(map && { map: map.name }),
          ...(level && botsFit() && { bots: level }),
          private: isPrivate,
          place,
        }),
      ),
    cancel: () => shell.show(),
  });
}
