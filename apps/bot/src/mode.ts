import type { GameServer, ModeName, Sessions } from "@zmeika/client";
import type { BrainSource } from "./drivers/create-driver.ts";

export interface BotOptions {
  readonly server: GameServer;
  readonly name?: string | undefined;
  readonly games: number;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Makes the bot leave its game and return. */
  readonly signal: AbortSignal;
}

/** Plays in a room that has been joined, and leaves it. */
export type BotMode<Mode extends ModeName> = (
  session: Sessions[Mode],
  brain: BrainSource,
  options: BotOptions,
) => Promise<void>;
