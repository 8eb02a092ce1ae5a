// These functions say what a form or a button may offer. The server accepts every choice that they return.
import type { GameMap } from "../maps/game-map.ts";
import { offerOnMap, whyUnfit } from "./settings-on-map.ts";
import { bySetting, type Settings, type SettingsOffer, takesFractions } from "./settings.ts";

/** The settings, maps and bots with which a server lets its players create games. */
export interface Catalogue {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
  /** The most server bots in one game. */
  readonly mostBots: number;
}

const CHASE_MAPS = ["maze", "small-maze"];

export function matchMaps({ maps, offer }: Catalogue): GameMap[] {
  return maps.filter((map) => !whyUnfit(map, offer));
}

/** Moves each wanted value to the nearest one that the offer allows. Missing values get their defaults. */
export function settingsNear(wanted: Partial<Settings>, { defaults, ranges }: SettingsOffer): Settings {
  return bySetting((name) => {
    const given = wanted[name] ?? NaN;
    const value = Number.isNaN(given) ? defaults[name] : takesFractions(name) ? given : Math.round(given);
    return Math.min(Math.max(value, ranges[name].min), ranges[name].max);
  });
}

/** Returns the most players in a game of one person against bots, or null if the server allows no such game. */
export function playersWithBots({ offer, mostBots }: Catalogue): number | null {
  const { min, max } = offer.ranges.players;
  const players = Math.min(max, mostBots + 1);
  return players >= Math.max(min, 2) ? players : null;
}

/** Chooses a maze with hunters for one person and bots. Returns null if the server has no suitable map. */
export function chaseGame(catalogue: Catalogue): { readonly map: string; readonly players: number } | null {
  const fit = matchMaps(catalogue);
  for (const map of CHASE_MAPS.flatMap((name) => fit.filter((each) => each.name === name))) {
    const { defaults, ranges } = offerOnMap(map, catalogue.offer);
    const players = Math.min(defaults.players, catalogue.mostBots + 1);
    if (defaults.hunters > 0 && players >= ranges.players.min) return { map: map.name, players };
  }
  return null;
}
