import type { GameServer, ModeName, Options, Sessions } from "@zmeika/client";
import type { BrainSource } from "../drivers/create-driver.ts";
import type { AnyView } from "../drivers/driver.ts";

export interface BotOptions {
  /** How many matches to play; it may be infinite. */
  readonly games: number;
  /** A folder in which to save each match. */
  readonly replays?: string | undefined;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Makes the bot leave its game and return. */
  readonly signal: AbortSignal;
}

/** One run of `zmeika bot`, through any number of rooms. */
export interface Run extends BotOptions {
  readonly server: GameServer;
  readonly source: BrainSource;
  /** It takes the rematches of its room, and not any open seat. */
  readonly stays: boolean;
  /** The server arranges its matches, one after another. */
  readonly isPaired: boolean;
  played: number;
}

/** The join options that are the same for every room of a run. */
export type Entry = Pick<Options[ModeName], "name" | "place">;

export interface BotMode<Mode extends ModeName> {
  /** The word before a game's id in the page's address. */
  readonly path: string;
  /** To try a program on. */
  sampleView(): AnyView;
  /** Plays in a room that has been joined. Resolves with whether the run is over. */
  play(session: Sessions[Mode], run: Run): Promise<boolean>;
  /** Opens or finds a room like this one, which has gone. */
  reopen(session: Sessions[Mode], server: GameServer, entry: Entry): Promise<Sessions[Mode]>;
}
