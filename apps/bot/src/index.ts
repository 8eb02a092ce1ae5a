import { GameServer, invitedRoom, type ModeName } from "@zmeika/client";
import { createDriver } from "./drivers/create-driver.ts";
import { type BrainOptions, findBrain } from "./drivers/find-brain.ts";
import { playGames, playInRoom } from "./match/play-games.ts";
import type { BotMode, BotOptions } from "./mode.ts";
import { playWorld } from "./world/play-world.ts";

export { runArena } from "./arena/run-arena.ts";

const MODES: { readonly [Mode in ModeName]: BotMode<Mode> } = {
  match: playInRoom,
  world: playWorld,
};

export interface BotCommand extends Omit<BotOptions, "server">, BrainOptions {
  readonly server: string;
  /** The id of a game. Without it, the bot plays any open matches. */
  readonly room?: string | undefined;
  /** Without one, the bot is a new guest in each game. */
  readonly key?: string | undefined;
  readonly brain: string;
}

export async function runBot(command: BotCommand): Promise<void> {
  const options = { ...command, server: new GameServer(command.server, { key: command.key, bot: true }) };
  const brain = await findBrain(command.brain, command);
  const room = command.room ?? invitedRoom(command.server)?.id;
  if (room === undefined) return playGames({ ...options, driver: createDriver(brain) });
  const session = await options.server.enter(room, { name: command.name });
  return modeOf(session.kind)(session, brain, options);
}

function modeOf<Mode extends ModeName>(mode: Mode): BotMode<Mode> {
  return MODES[mode];
}
