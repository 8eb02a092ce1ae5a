import type { BotCode } from "@zmeika/client";
import { type Contender, type Driver, Supervisor, withBackoff } from "@zmeika/runner";
import { type Landlord, SandboxInstance } from "./sandbox-instance.ts";

/** The contender holds a sandbox only during a game. */
export function codeContender(
  bot: BotCode & { name: string },
  landlord: Landlord,
): Contender & { close(): void } {
  let isClosed = false;
  let instance: SandboxInstance | undefined;
  // A game that is still running would otherwise restart a closed contender.
  const whileOpen: Landlord = () => (isClosed ? Promise.reject(new Error("it was closed")) : landlord(bot));
  const live = new Supervisor((terms) => (instance = new SandboxInstance(whileOpen, bot, terms)));
  const offline = withBackoff(live);
  let driver: Driver = live;
  return {
    name: bot.name,
    // The command disguises a module's seed in the game, and a Python bot's seed in its driver.
    showsSeed: bot.language === "javascript",
    driver: {
      start: (view, terms) => (driver = terms.isLive ? live : offline).start(view, terms),
      move: (view, waitMs) => driver.move(view, waitMs),
      recover: () => driver.recover(),
      end: (view) => driver.end(view),
    },
    close() {
      isClosed = true;
      instance?.stop();
      void live.end();
    },
  };
}
