import { GameServer } from "@zmeika/client";
import { createDriver } from "./drivers/create-driver.ts";
import { BrainError } from "./drivers/driver.ts";
import { type BrainOptions, findBrain } from "./drivers/find-brain.ts";
import { type BotOptions, playGames } from "./match/play-games.ts";
import { playWorld } from "./world/play-world.ts";

export { runArena } from "./arena/run-arena.ts";

export interface BotCommand extends Omit<BotOptions, "server" | "seated" | "driver">, BrainOptions {
  readonly server: string;
  /** The id of a match or a world. */
  readonly room?: string | undefined;
  readonly brain: string;
}

export async function runBot(command: BotCommand): Promise<void> {
  const { room, name } = command;
  const server = new GameServer(command.server);
  const brain = await findBrain(command.brain, command);
  const session = room === undefined ? undefined : await server.enter(room, { name });
  if (session?.kind !== "world")
    return playGames({ ...command, server, seated: session, driver: createDriver(brain) });
  if (brain.kind === "level") return playWorld(session, { ...command, server });
  await session.leave();
  throw new BrainError(
    "That is a world, and a module or a Battlesnake server plays only matches. Leave out --brain.",
  );
}
