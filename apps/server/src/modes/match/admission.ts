import { isLevel, type Level, LEVELS } from "@zmeika/brains";
import { MATCH_ROOM, matchOptionsShape, type PlaceName, refusalFor } from "@zmeika/protocol";
import { type GameMap, isClassic, SETTING_NAMES, type Settings } from "@zmeika/rules";
import { checkInput } from "../../platform/net/check-input.ts";
import type { GameMaps } from "../../platform/rooms/game-maps.ts";
import type { Preset, Presets } from "../../platform/rooms/presets.ts";

/** Holds a match's own join options after they have been checked. */
export interface MatchAdmission {
  /** These settings are used if a new game is created. */
  readonly settings: Settings;
  readonly cost: number;
  /** The name is empty for an open field. */
  readonly map: string;
  /** This is a function, because Colyseus copies a room's options. */
  readonly gameMap: () => GameMap | null;
  readonly place: PlaceName | undefined;
  readonly private: boolean;
  readonly bots: { readonly level: Level; readonly count: number } | null;
  readonly quick: boolean;
  /** An existing game must have these tags. */
  readonly wanted: readonly string[];
  readonly preset?: Pick<Preset, "label" | "seed" | "isForTable" | "closes">;
}

/** A run is a preset's game or classic Snake. */
export function isRun({ settings, map, preset }: MatchAdmission): boolean {
  return preset !== undefined || isClassic(settings, map);
}

export function isForTable(admission: MatchAdmission): boolean {
  return admission.preset?.isForTable ?? isRun(admission);
}

/** These options say who enters, and change nothing in the game. */
const BESIDE_A_PRESET = ["name", "key", "bot", "pattern", "head", "private"];

/** Returns null if the options ask for no preset. A game with a preset is private, so no search leads others to it. */
export async function admitPreset(options: unknown, presets: Presets): Promise<MatchAdmission | null> {
  const given = Object.entries(checkInput(matchOptionsShape, options)).filter(
    ([name, value]) => value !== false && !BESIDE_A_PRESET.includes(name),
  );
  const [option = "", value] = given.find(([name]) => presets.has(name)) ?? [];
  const presetFor = presets.get(option);
  if (!presetFor) return null;
  const [field] = given.find(([name]) => name !== option) ?? [];
  if (field !== undefined) throw refusalFor("termsFixed", { option, field });
  const { settings, map, place, ...preset } = await presetFor(value);
  const terms = { settings, cost: costOfMatch(settings), map: map.name, gameMap: () => map, place, preset };
  return { ...terms, private: true, bots: null, quick: false, wanted: [] };
}

export async function admit(options: unknown, maps: GameMaps): Promise<MatchAdmission> {
  const data = checkInput(matchOptionsShape, options);
  const { map = "" } = data;
  const gameMap = map ? await maps.forGame(map) : null;
  const settings = maps.settingsOn(gameMap, data);
  const chosen = SETTING_NAMES.filter((name) => data[name] !== undefined);
  const wanted = data.quick
    ? [quickTag(settings, map)]
    : [
        MATCH_ROOM,
        ...chosen.map((name) => tagOf(name, settings[name])),
        ...(data.map === undefined ? [] : [tagOf("map", map)]),
      ];
  const bots =
    data.bots === undefined
      ? null
      : { level: levelOf(data.bots), count: settings.players - (data.watch ? 0 : 1) };
  return {
    settings,
    cost: costOfMatch(settings),
    map,
    gameMap: () => gameMap,
    place: data.place,
    private: data.private ?? false,
    bots,
    quick: data.quick ?? false,
    wanted,
  };
}

/** Returns the tags by which a search finds a game. A quick match goes only to a game whose host has a seat. */
export function tagsOf(settings: Settings, map: string, isAttended: boolean): string[] {
  return [
    MATCH_ROOM,
    tagOf("map", map),
    ...SETTING_NAMES.map((name) => tagOf(name, settings[name])),
    ...(isAttended ? [quickTag(settings, map)] : []),
  ];
}

export function quickTag(settings: Settings, map: string): string {
  return tagOf("quick", [...SETTING_NAMES.map((name) => settings[name]), map].join());
}

function tagOf(name: string, value: string | number): string {
  return `${MATCH_ROOM} ${name}=${value}`;
}

export function levelOf(value: unknown): Level {
  if (isLevel(value)) return value;
  throw refusalFor("unknownLevel", { levels: LEVELS.join(", ") });
}

/**
 * Estimates a match's load on the thread that runs the ticks. Four seats at speed 8 cost 1. Each seat needs a write
 * to a socket or a question to a bot, and a hunter may search the whole field.
 */
function costOfMatch({ speed, players, hunters, width, height }: Settings): number {
  return (speed / 8) * ((players + 1) / 5 + hunters * (0.1 + (width * height) / 40_000));
}
