import { randomInt } from "node:crypto";
import type { PacedMatch } from "@zmeika/brains";
import { randomFrom, randomPlacer } from "@zmeika/rules";
import { fits } from "../draw/page.ts";
import { commandOf, directionOf, isQuit } from "../keys.ts";
import { saveReplay } from "../save-replay.ts";
import { runScreen } from "../screen.ts";
import { offlineGame, type OfflineSetup } from "./offline-game.ts";
import { offlineNames, offlinePage } from "./offline-page.ts";

export function playOffline(setup: OfflineSetup): Promise<void> {
  const newGame = (): PacedMatch => offlineGame(setup, randomPlacer(randomFrom(randomInt)));
  let game = newGame();
  let notice = "";
  return runScreen((quit) => ({
    page(size, nowMs) {
      game.advance(nowMs);
      const page = offlinePage(game.match, setup.level, game.paused, size);
      // The game pauses while the window is too small to show it.
      if (!fits(page, size)) game.pause();
      return { ...page, notice };
    },
    press(key) {
      const command = commandOf(key);
      const direction = directionOf(key);
      if (isQuit(key)) quit();
      else if (game.match.outcome) {
        if (command === "r" || command === "ENTER") [game, notice] = [newGame(), ""];
        else if (command === "f") notice ||= saveReplay(game.replay(offlineNames(game.match, setup.level)));
      } else if (command === "p" && !game.paused) game.pause();
      else {
        if (direction) game.steer(direction);
        game.resume(performance.now());
      }
    },
  }));
}
