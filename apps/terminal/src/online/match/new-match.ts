import { type Level, LEVELS } from "@zmeika/brains";
import {
  bySetting,
  flagOf,
  type GameMap,
  offerOnMap,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type SettingsOffer,
  whyUnfit,
} from "@zmeika/rules";
import type { Scene } from "../../screen.ts";
import { type Field, formScene, oneOf } from "../form.ts";
import type { Shell } from "../shell.ts";

export function newMatchScene(shell: Shell, offer: SettingsOffer, maps: readonly GameMap[]): Scene {
  const fitMaps = [null, ...maps.filter((each) => !whyUnfit(each, offer))];
  const chosen: Partial<Record<SettingName, number>> = {};
  let map = null as GameMap | null;
  let bots = null as Level | null;
  let isPrivate = false;

  // Players come first, since they are changed most.
  const choosable = (): SettingName[] =>
    [...new Set(["players", ...SETTING_NAMES] as const)].filter(
      (name) => !map || flagOf(name).name !== "size",
    );
  const within = (name: SettingName, value?: number): number => {
    const { defaults, ranges } = offerOnMap(map, offer);
    return Math.min(Math.max(value ?? defaults[name], ranges[name].min), ranges[name].max);
  };
  const valueOf = (name: SettingName): number => within(name, chosen[name]);
  const settingField = (name: SettingName): Field => {
    const { label, unit = "", step = 1 } = SETTINGS[name];
    return {
      label,
      value: `${valueOf(name)} ${unit}`,
      change: (by) => void (chosen[name] = within(name, valueOf(name) + by * step)),
    };
  };
  return formScene({
    title: "New match",
    fields: () => [
      oneOf(
        "Map",
        fitMaps,
        map,
        (each) => each?.name ?? "open field",
        (each) => (map = each),
      ),
      ...choosable().map(settingField),
      oneOf(
        "Bots",
        [null, ...LEVELS],
        bots,
        (each) => each ?? "none",
        (each) => (bots = each),
      ),
      oneOf(
        "Listed",
        [false, true],
        isPrivate,
        (each) => (each ? "no" : "yes"),
        (each) => (isPrivate = each),
      ),
    ],
    submit: () =>
      shell.enter(() =>
        shell.server.create("match", {
          ...shell.identity,
          ...bySetting(valueOf),
          ...(map && { map: map.name }),
          ...(bots && { bots }),
          private: isPrivate,
        }),
      ),
    cancel: () => shell.show(),
  });
}
