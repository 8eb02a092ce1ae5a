import type { GameMap } from "../maps/game-map.ts";
import { type MapProblem, problemText } from "../maps/problems.ts";
import { CLASSIC } from "./classic.ts";
import { matchFit } from "./map-fit.ts";
import {
  chooseSettings,
  SETTING_NAMES,
  SettingError,
  type Settings,
  type SettingsChoice,
  type SettingsOffer,
  STANDARD_OFFER,
} from "./settings.ts";

export class UnfitMap extends SettingError {
  readonly map: GameMap;

  constructor(message: string, map: GameMap) {
    super(message);
    this.map = map;
  }
}

export class NotClassic extends SettingError {
  readonly field: string;

  constructor(field: string) {
    super(`classic Snake is played alone, with fixed settings, so leave out ${field}`);
    this.field = field;
  }
}

/**
 * Checks the size of a player's own map, for any mode. A world may be smaller than a match's field, unless the
 * operator has raised the minimum size.
 */
export function rangeObstacle({ width, height }: GameMap, { ranges }: SettingsOffer): MapProblem | null {
  const fits = (side: number, name: "width" | "height"): boolean => {
    const { min, max } = ranges[name];
    return side <= max && (side >= min || min === STANDARD_OFFER.ranges[name].min);
  };
  if (fits(width, "width") && fits(height, "height")) return null;
  const [least, most] = (["min", "max"] as const).map(
    (end) => `${ranges.width[end]} × ${ranges.height[end]}`,
  );
  return { code: "outOfRange", cell: null, values: { width, height, least: least ?? "", most: most ?? "" } };
}

/** Warns of the `H` cells that no match uses. The map can still be played. */
export function spareHunters(
  { hunterStarts }: GameMap,
  { ranges }: SettingsOffer = STANDARD_OFFER,
): MapProblem | null {
  const most = ranges.hunters.max;
  const cell = hunterStarts[most];
  return cell ? { code: "spareHunters", cell, values: { found: hunterStarts.length, most } } : null;
}

/** Adapts an offer to a map. The map fixes the size, limits the players, and suggests one hunter for each `H` cell. */
export function offerOnMap(map: GameMap | null, offer: SettingsOffer = STANDARD_OFFER): SettingsOffer {
  if (!map) return offer;
  const { defaults, ranges } = offer;
  const { width, height } = map;
  const most = Math.min(ranges.players.max, matchFit(map).players);
  const marked = Math.min(map.hunterStarts.length, ranges.hunters.max);
  return {
    defaults: {
      ...defaults,
      width,
      height,
      players: Math.min(defaults.players, most),
      hunters: Math.max(defaults.hunters, marked),
    },
    ranges: {
      ...ranges,
      width: { min: width, max: width },
      height: { min: height, max: height },
      players: { min: ranges.players.min, max: most },
    },
  };
}

/** Explains why the offer allows no match on the map. Returns null if a match can be played. */
export function whyUnfit(
  map: GameMap,
  { ranges }: SettingsOffer,
  players = ranges.players.min,
): string | null {
  // The operator's limit on the field's size applies to maps too.
  if (map.width > ranges.width.max || map.height > ranges.height.max)
    return `the map ${map.name} is ${map.width} × ${map.height}, and the field may be at most ${ranges.width.max} × ${ranges.height.max}`;
  const fit = matchFit(map);
  if (players <= fit.players || !fit.obstacle) return null;
  const limit =
    fit.players > 0
      ? `players must be at most ${fit.players} on the map ${map.name}`
      : `the map ${map.name} is not for matches`;
  return `${limit}: ${problemText(fit.obstacle)}`;
}

/** Works like `chooseSettings`, but also applies the limits of the map, and knows the choice `classic`. */
export function settingsOnMap(
  choice: SettingsChoice,
  map: GameMap | null,
  offer: SettingsOffer = STANDARD_OFFER,
): Settings {
  if (choice.classic === true) {
    const other = map
      ? "map"
      : SETTING_NAMES.find((name) => ![undefined, CLASSIC[name]].some((each) => each === choice[name]));
    if (other) throw new NotClassic(other);
    return CLASSIC;
  }
  const problem =
    map && whyUnfit(map, offer, typeof choice.players === "number" ? choice.players : undefined);
  if (problem) throw new UnfitMap(problem, map);
  return chooseSettings(choice, offerOnMap(map, offer));
}
