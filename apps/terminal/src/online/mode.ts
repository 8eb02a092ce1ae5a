import type { Listings, ModeName, Sessions } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import type { Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import type { Shell } from "./shell.ts";

/** A key of the list of games. */
export interface LobbyCommand {
  readonly key: Key;
  readonly hint: string;
  /** Its hint stands beside the own rating, since the footer is full. */
  readonly isOfLadder?: boolean;
  run(shell: Shell): void;
}

/** What the terminal needs of a mode. */
export interface TerminalMode<Mode extends ModeName> {
  readonly title: string;
  readonly hasSpectators: boolean;
  /** Only those that can work on this server. */
  commands(catalogue: Catalogue, shell: Shell): LobbyCommand[];
  /** For its row in the list: why nobody can take a seat, and what game it is. */
  describe(listing: Listings[Mode]): { readonly closed: string; readonly about: string };
  scene(shell: Shell, session: Sessions[Mode]): Scene;
}

export type TerminalModes = { readonly [Mode in ModeName]: TerminalMode<Mode> };
