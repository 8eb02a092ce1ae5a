import { type Level, LEVELS } from "@zmeika/brains";
import { MAX_NAME_LENGTH } from "@zmeika/client";
import { type GameMap, mapUses, type SettingName, type SettingsOffer } from "@zmeika/rules";
import type { Scene } from "../screen.ts";
import { textPrompt } from "./dialogs.ts";
import { type Field, formScene, oneOf } from "./form.ts";
import type { Shell } from "./shell.ts";

const SETTINGS: readonly (readonly [name: SettingName, label: string, stride: number])[] = [
  ["players", "Players", 1],
  ["width", "Width", 1],
  ["height", "Height", 1],
  ["duration", "Duration, s", 10],
  ["speed", "Cells a second", 1],
  ["respawnPause", "Respawn pause, s", 0.5],
  ["hunters", "Hunters", 1],
];

export function newMatchScene(
  shell: Shell,
  { defaults, ranges }: SettingsOffer,
  maps: readonly GameMap[],
): Scene {
  const fitMaps = [null, ...maps.filter((each) => mapUses(each).players >= ranges.players.min)];
  const chosen: Partial<Record<SettingName, number>> = {};
  let map = null as GameMap | null;
  let bots = null as Level | null;
  let isPrivate = false;

  const settings = (): typeof SETTINGS =>
    SETTINGS.filter(([name]) => !map || (name !== "width" && name !== "height"));
  const valueOf = (name: SettingName): number => {
    const marked = name === "hunters" ? Math.min(map?.hunterStarts.length ?? 0, ranges.hunters.max) : 0;
    return chosen[name] ?? Math.max(defaults[name], marked);
  };
  const settingField = ([name, label, stride]: (typeof SETTINGS)[number]): Field => ({
    label,
    value: String(valueOf(name)),
    change(by) {
      chosen[name] = Math.min(Math.max(valueOf(name) + by * stride, ranges[name].min), ranges[name].max);
    },
  });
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
      ...settings().map(settingField),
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
        shell.server.create({
          ...shell.identity,
          ...Object.fromEntries(settings().map(([name]) => [name, valueOf(name)])),
          ...(map && { map: map.name }),
          ...(bots && { bots }),
          private: isPrivate,
        }),
      ),
    cancel: () => shell.show(),
  });
}

export function newWorldScene(shell: Shell, maps: readonly GameMap[]): Scene {
  const fitMaps = [null, ...maps.filter((each) => !mapUses(each).worldObstacle)];
  let map = null as GameMap | null;
  const create = (world: string): void =>
    shell.enter(() => shell.server.createWorld({ ...shell.identity, world, ...(map && { map: map.name }) }));
  return formScene({
    title: "New world",
    fields: () => [
      oneOf(
        "Map",
        fitMaps,
        map,
        (each) => each?.name ?? "the usual",
        (each) => (map = each),
      ),
    ],
    submit: () => shell.ask(textPrompt("The world's name:", MAX_NAME_LENGTH, create)),
    cancel: () => shell.show(),
  });
}
