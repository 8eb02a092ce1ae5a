import type { Listings, ModeName, Sessions } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import type { Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import type { Shell } from "./shell.ts";

/** A LobbyCommand is a key that works in the list of games. */
export interface LobbyCommand {
  readonly key: Key;
  readonly hint: string;
  /** The hint is shown beside the player's rating, because the footer is full. */
  readonly isAtTop?: boolean;
  run(shell: Shell): void;
}

/** A TerminalMode is what the terminal needs to know about one mode of the game. */
export interface TerminalMode<Mode extends ModeName> {
  readonly title: string;
  readonly hasSpectators: boolean;
  /** This is shown if the player would lose something by leaving. */
  readonly leavingWarning: string;
  /** Returns only the commands that work on this server. */
  commands(catalogue: Catalogue, shell: Shell): LobbyCommand[];
  /** Returns the texts for a game's row in the list: why it has no free seat, and what kind of game it is. */
  describe(listing: Listings[Mode]): { readonly closed: string; readonly about: string };
  scene(shell: Shell, session: Sessions[Mode]): Scene;
}

export type TerminalModes = { readonly [Mode in ModeName]: TerminalMode<Mode> };
