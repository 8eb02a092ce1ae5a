import type { MatchOptions } from "@zmeika/client";
import {
  type Catalogue,
  createMatch,
  SETTINGS,
  settingsOnMap,
  shippedMap,
  shippedMaps,
  STANDARD_OFFER,
} from "@zmeika/rules";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import type { LocalSetup } from "./local-game.ts";

/** This is what the page can play by itself. */
export function builtInCatalogue(): Catalogue {
  return { offer: STANDARD_OFFER, maps: shippedMaps(), mostBots: SETTINGS.players.max - 1 };
}

/** Returns the game that a server with the built-in catalogue would create for these options. */
export function localSetup(options: MatchOptions, map = shippedMap(options.map)): LocalSetup {
  return { start: createMatch(settingsOnMap(options, map), map), ownSeat: 0, level: preferences.value.level };
}

/** Plays a game against bots in this page, with no server. Leaving it shows the present screen again. */
export function playLocally(navigation: Navigation, setup: LocalSetup): void {
  navigation.attempts.run(
    async (signal) => {
      const { showLocalGame } = await import("./show-local-game.tsx");
      await showLocalGame(navigation, setup, signal);
    },
    () => ({ text: () => t("outdated") }),
  );
}
