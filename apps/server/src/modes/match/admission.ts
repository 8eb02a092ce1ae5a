import { isLevel, type Level, LEVELS } from "@zmeika/brains";
import { type MatchListing, matchOptionsShape, type PlaceName, refusalFor } from "@zmeika/protocol";
import { type GameMap, SETTING_NAMES, type Settings } from "@zmeika/rules";
import { checkInput } from "../../platform/net/check-input.ts";
import type { GameMaps } from "../../platform/rooms/game-maps.ts";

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
  /** The listing of an existing game must have these values. */
  readonly wanted: Partial<MatchListing>;
}

export async function admit(options: unknown, maps: GameMaps): Promise<MatchAdmission> {
  const data = checkInput(matchOptionsShape, options);
  const { map = "" } = data;
  const gameMap = map ? await maps.forGame(map) : null;
  const settings = maps.settingsOn(gameMap, data);
  const chosen = SETTING_NAMES.filter((name) => data[name] !== undefined);
  const wanted = {
    open: true,
    ...(data.quick && { ...settings, map, attended: true }),
    ...(data.map === undefined ? {} : { map }),
    ...Object.fromEntries(chosen.map((name) => [name, settings[name]])),
  };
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
    wanted,
  };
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
