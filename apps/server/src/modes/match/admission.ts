import { isLevel, type Level, LEVELS } from "@zmeika/brains";
import { type MatchListing, matchOptionsShape, type PlaceName, Refusal } from "@zmeika/protocol";
import { type GameMap, SETTING_NAMES, SettingError, type Settings, settingsOnMap } from "@zmeika/rules";
import type { Context } from "../../context.ts";
import { checkOptions } from "../../rooms/join-options.ts";
import { costOfMatch } from "./match-cost.ts";

/** A match's own join options once they are checked. */
export interface MatchAdmission {
  /** For a game that is created. */
  readonly settings: Settings;
  readonly cost: number;
  /** Empty for an open field. */
  readonly map: string;
  /** A function, because Colyseus copies a room's options. */
  readonly ground: () => GameMap | null;
  readonly place: PlaceName | undefined;
  readonly private: boolean;
  readonly bots: { readonly level: Level; readonly count: number } | null;
  /** What a game that is looked for must be like. */
  readonly wanted: Partial<MatchListing>;
}

export async function admit(
  options: unknown,
  { offer, maps }: Pick<Context, "offer" | "maps">,
): Promise<MatchAdmission> {
  const data = checkOptions(matchOptionsShape, options);
  const { map = "" } = data;
  const ground = map ? await maps.forGame(map) : null;
  try {
    const settings = settingsOnMap(data, ground, offer);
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
      ground: () => ground,
      place: data.place,
      private: data.private ?? false,
      bots,
      wanted,
    };
  } catch (problem) {
    throw problem instanceof SettingError ? new Refusal("invalid", problem.message) : problem;
  }
}

export function levelOf(value: unknown): Level {
  if (isLevel(value)) return value;
  throw new Refusal("invalid", `A bot's level is one of ${LEVELS.join(", ")}.`);
}
