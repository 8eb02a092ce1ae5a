import type { Level, Think } from "@zmeika/brains";
import { liveLimitMs } from "@zmeika/runner";
import { levelContender } from "../engine/level-contender.ts";
import { runtimeFiles } from "../engine/runtimes.ts";

/** Runs the bots of one game, each on a thread, so that their thinking delays no frame. */
export class LocalBots {
  readonly #level: Level;
  readonly #limitMs: number;
  readonly #bySeat = new Map<number, ReturnType<typeof levelContender>>();

  static async load(): Promise<void> {
    await runtimeFiles("games");
  }

  constructor(level: Level, tickMs: number) {
    this.#level = level;
    this.#limitMs = liveLimitMs(tickMs);
  }

  readonly think: Think = async (view, seat) => {
    let bot = this.#bySeat.get(seat);
    if (!bot) {
      bot = levelContender(this.#level, this.#level);
      this.#bySeat.set(seat, bot);
      await bot.driver.start(view, { isLive: true, print: () => undefined });
    }
    const answer = await bot.driver.move(view, this.#limitMs);
    return "fault" in answer ? null : (answer.direction ?? null);
  };

  close(): void {
    for (const bot of this.#bySeat.values()) bot.close();
  }
}
