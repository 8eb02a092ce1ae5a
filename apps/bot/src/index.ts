import { GameServer } from "@zmeika/client";
import { loadBrain } from "./load-brain.ts";
import { type BotOptions, playGames } from "./play-games.ts";

export interface BotCommand extends Omit<BotOptions, "server" | "brain"> {
  readonly server: string;
  readonly brain: string;
}

export async function runBot(command: BotCommand): Promise<void> {
  await playGames({
    ...command,
    server: new GameServer(command.server),
    brain: await loadBrain(command.brain),
  });
}
