import type { GameServer, ModeName, Options, Sessions } from "@zmeika/client";
import type { AnyView } from "@zmeika/runner";
import type { BrainSource } from "../drivers/create-driver.ts";

export interface BotOptions {
  /** The bot plays this many matches. The number may be infinite. */
  readonly games: number;
  /** Each match is saved in this folder. */
  readonly replays?: string | undefined;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** This signal makes the bot leave its game and return. */
  readonly signal: AbortSignal;
}

/** A Run is one run of `zmeika bot`, which may pass through any number of rooms. */
export interface Run extends BotOptions {
  readonly server: GameServer;
  readonly source: BrainSource;
  /** If this is true, the bot plays rematches in its room and does not look for other open seats. */
  readonly stays: boolean;
  /** If this is true, the server arranges the bot's matches, one after another. */
  readonly isPaired: boolean;
  played: number;
}

/** These join options are the same for every room of a run. */
export type Entry = Pick<Options[ModeName], "name" | "place">;

export interface BotMode<Mode extends ModeName> {
  /** This word comes before a game's id in the page's address. */
  readonly path: string;
  /** Returns a view for testing that a program starts. */
  sampleView(): AnyView;
  /** Plays in a room that the bot has joined, and resolves with whether the run is over. */
  play(session: Sessions[Mode], run: Run): Promise<boolean>;
  /** Opens or finds a similar room after this room has closed. */
  reopen(session: Sessions[Mode], server: GameServer, entry: Entry): Promise<Sessions[Mode]>;
}
