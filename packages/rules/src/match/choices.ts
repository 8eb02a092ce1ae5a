// What a form or a button may offer. Whatever comes from here, the server accepts.
import type { GameMap } from "../maps/game-map.ts";
import { offerOnMap, whyUnfit } from "./settings-on-map.ts";
import { bySetting, type Settings, type SettingsOffer, takesFractions } from "./settings.ts";

/** What a server lets its players create. */
export interface Catalogue {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
  /** Of the server's own, in one game. */
  readonly mostBots: number;
}

const CHASE_MAPS = ["maze", "small-maze"];

export function matchMaps({ maps, offer }: Catalogue): GameMap[] {
  return maps.filter((map) => !whyUnfit(map, offer));
}

/** The wanted values, each moved to the nearest that the offer allows, and defaults for the rest. */
export function settingsNear(wanted: Partial<Settings>, { defaults, ranges }: SettingsOffer): Settings {
  return bySetting((name) => {
    const given = wanted[name] ?? NaN;
    const value = Number.isNaN(given) ? defaults[name] : takesFractions(name) ? given : Math.round(given);
    return Math.min(Math.max(value, ranges[name].min), ranges[name].max);
  });
}

/** The most players of a game in which every other seat holds a bot; null if there can be no such game. */
export function playersWithBots({ offer, mostBots }: Catalogue): number | null {
  const { min, max } = offer.ranges.players;
  const players = Math.min(max, mostBots + 1);
  return players >= Math.max(min, 2) ? players : null;
}

/** A maze with hunters, and bots in any other seats; null if the server has none to offer. */
export function chaseGame(catalogue: Catalogue): { readonly map: string; readonly players: number } | null {
  const fit = matchMaps(catalogue);
  for (const map of CHASE_MAPS.flatMap((name) => fit.filter((each) => each.name === name))) {
    const { defaults, ranges } = offerOnMap(map, catalogue.offer);
    const players = Math.min(defaults.players, catalogue.mostBots + 1);
    if (defaults.hunters > 0 && players >= ranges.players.min) return { map: map.name, players };
  }
  return null;
}
