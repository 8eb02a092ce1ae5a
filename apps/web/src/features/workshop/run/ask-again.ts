import type { View } from "@zmeika/brains";
import { printable } from "@zmeika/client";
import { type Answer, seatSeed, seenView } from "@zmeika/runner";
import type { Brain } from "../../engine/brain.ts";
import { contenderFor, MOVE_TIMEOUT_MS } from "../../engine/index.ts";
import type { WatchedGame } from "./watched-game.ts";

/** The earlier views are given only for this long, so that a slow bot still answers soon. */
const CATCH_UP_MS = 1500;

export interface Asked {
  readonly brain: Brain;
  readonly tick: number;
  readonly answer: Answer;
  readonly printed: string;
}

/** Returns null while the author's snake is off the field, and after the last move. */
export function ownViewAt(game: WatchedGame, tick: number): View | null {
  return seenView(game.at(tick), game.ownSeat, game.notes?.at(game.ownSeat, tick) ?? null);
}

/** Asks a bot for its move on one tick. It first sees the earlier ticks, so that it remembers what it would have. */
export async function askAgain(brain: Brain, game: WatchedGame, tick: number, view: View): Promise<Asked> {
  const contender = contenderFor(brain);
  const { driver } = contender;
  let printed = "";
  try {
    const seed = seatSeed(contender, game.setup.seed, game.ownSeat);
    await driver.start(view, { isLive: false, seed, print: (text) => (printed += text) });
    const deadline = performance.now() + CATCH_UP_MS;
    for (let earlier = 0; earlier < tick && performance.now() < deadline; earlier++) {
      const seen = ownViewAt(game, earlier);
      if (seen) await driver.move(seen, MOVE_TIMEOUT_MS);
      printed = "";
    }
    const answer = await driver.move(view, MOVE_TIMEOUT_MS);
    return { brain, tick, answer, printed: printable(printed) };
  } finally {
    contender.close();
  }
}
