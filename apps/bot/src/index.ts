import { GameServer } from "@zmeika/client";
import { createDriver } from "./drivers/create-driver.ts";
import { type BrainOptions, findBrain } from "./drivers/find-brain.ts";
import { type BotOptions, playGames } from "./play-games.ts";

export { runArena } from "./arena/run-arena.ts";

export interface BotCommand extends Omit<BotOptions, "server" | "driver">, BrainOptions {
  readonly server: string;
  readonly brain: string;
}

export async function runBot(command: BotCommand): Promise<void> {
  await playGames({
    ...command,
    server: new GameServer(command.server),
    driver: createDriver(await findBrain(command.brain, command)),
  });
}
