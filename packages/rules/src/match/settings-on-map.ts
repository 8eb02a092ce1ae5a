import type { GameMap } from "../maps/game-map.ts";
import { mapUses } from "../maps/map-uses.ts";
import {
  chooseSettings,
  SettingError,
  type SettingName,
  type Settings,
  type SettingsOffer,
  STANDARD_OFFER,
} from "./settings.ts";

/** As `chooseSettings`, but a map sets the size, and its `H` cells the number of hunters unless that is chosen. */
export function settingsOnMap(
  choice: Readonly<Partial<Record<SettingName, unknown>>>,
  map: GameMap | null,
  offer: SettingsOffer = STANDARD_OFFER,
): Settings {
  if (!map) return chooseSettings(choice, offer);
  const { defaults, ranges } = offer;
  const { width, height } = map;
  // An operator who has capped the size has capped it for maps too.
  if (width > ranges.width.max || height > ranges.height.max) {
    throw new SettingError(
      `the map ${map.name} is ${width} × ${height}, and the field may be at most ${ranges.width.max} × ${ranges.height.max}`,
    );
  }
  const marked = Math.min(map.hunterStarts.length, ranges.hunters.max);
  const settings = chooseSettings(choice, {
    defaults: { ...defaults, width, height, hunters: Math.max(defaults.hunters, marked) },
    ranges: { ...ranges, width: { min: width, max: width }, height: { min: height, max: height } },
  });
  const { players, matchObstacle } = mapUses(map);
  if (settings.players <= players) return settings;
  const limit =
    players > 0
      ? `players must be at most ${players} on the map ${map.name}`
      : `the map ${map.name} is not for matches`;
  throw new SettingError(`${limit}: ${matchObstacle?.problem ?? ""}`);
}
