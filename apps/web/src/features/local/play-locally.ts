import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import type { LocalSetup } from "./local-game.ts";

/** Plays a game against bots in this page, with no server. Leaving it shows the present screen again. */
export function playLocally(navigation: Navigation, setup: LocalSetup): void {
  navigation.attempts.run(
    async (signal) => {
      const { showLocalGame } = await import("./local-screen.tsx");
      await showLocalGame(navigation, setup, signal);
    },
    () => ({ text: () => t("outdated") }),
  );
}
