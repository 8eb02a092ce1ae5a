import type { GameMap } from "../maps/game-map.ts";
import type { Match } from "./match.ts";
import {
  isUntimed,
  lastTick,
  SETTING_NAMES,
  type Settings,
  type SettingsOffer,
  SETTINGS,
} from "./settings.ts";

/**
 * Classic Snake is played alone, with one life and no clock. No range allows its duration of 0, so no other game can
 * have these rules. A run's score stands however the run ends, even if its player leaves or the server ends it.
 */
export const CLASSIC: Settings = {
  width: 20,
  height: 20,
  players: 1,
  duration: 0,
  speed: 8,
  respawnPause: 0,
  hunters: 0,
  headStart: 0,
  stallLimit: 0,
};

/** `map` is a map or its name. */
export function isClassic(settings: Settings, map?: GameMap | string | null): boolean {
  return !map && SETTING_NAMES.every((name) => settings[name] === CLASSIC[name]);
}

/** An operator allows classic Snake by allowing such a field and speed to one player, in matches of any length. */
export function offersClassic({ ranges }: SettingsOffer): boolean {
  const fits = (["width", "height", "players", "speed", "hunters"] as const).every(
    (name) => CLASSIC[name] >= ranges[name].min && CLASSIC[name] <= ranges[name].max,
  );
  return fits && ranges.duration.max === SETTINGS.duration.max;
}

/**
 * Returns the tick on which the match ends if nothing more happens. In classic Snake each apple puts it off by one
 * move for each cell, which is enough for a snake that visits every cell in turn.
 */
export function deadlineOf({ settings, snakes }: Pick<Match, "settings" | "snakes">): number {
  if (!isUntimed(settings)) return lastTick(settings);
  return ((snakes[0]?.score ?? 0) + 1) * settings.width * settings.height;
}
