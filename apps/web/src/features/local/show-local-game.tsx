import { PLACES } from "@zmeika/client";
import { randomFrom, randomPlacer, tickMs } from "@zmeika/rules";
import type { Navigation } from "../../app/navigation.ts";
import { showOverlay } from "../../app/overlay.ts";
import { isWholeRun, keepLocalBest, localBest } from "./local-best.ts";
import { LocalBots } from "./local-bots.ts";
import { LocalGame, type LocalSetup } from "./local-game.ts";
import { looksOf } from "./local-players.ts";
import { LocalScreen } from "./local-screen.tsx";

const random = randomFrom((count) => Math.floor(Math.random() * count));
let gamesShown = 0;

/** Rejects if the bots' code cannot be fetched. */
export async function showLocalGame(
  navigation: Navigation,
  setup: LocalSetup,
  signal?: AbortSignal,
): Promise<void> {
  if (setup.start.snakes.length > 1) await LocalBots.load();
  if (signal?.aborted) return;
  const bots = new LocalBots(setup.level, tickMs(setup.start.settings));
  const appearance = setup.appearance ?? { place: random.pick(PLACES), looks: looksOf(setup) };
  const game = new LocalGame(setup, appearance, randomPlacer(random), bots.think);
  const best = localBest();
  // The score stands however the run ends, even if the tab is closed.
  if (isWholeRun(setup)) game.on("event", () => keepLocalBest(game.game.match.snakes[0]?.score ?? 0));
  const onPlay = (next: LocalSetup): void => void showLocalGame(navigation, next);
  showOverlay(<LocalScreen key={++gamesShown} {...{ setup, navigation, bots, game, best, onPlay }} />);
}
