import type { Listings, LobbyView, ModeName, Sessions } from "@zmeika/client";
import type { Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import type { Shell } from "./shell.ts";

/** What a server lets its players create. */
export type Catalogue = Extract<LobbyView, { status: "connected" }>;

/** A key of the list of games. */
export interface LobbyCommand {
  readonly key: Key;
  readonly hint: string;
  run(shell: Shell, catalogue: Catalogue): void;
}

/** What the terminal needs of a mode. */
export interface TerminalMode<Mode extends ModeName> {
  readonly title: string;
  readonly hasSpectators: boolean;
  readonly commands: readonly LobbyCommand[];
  /** For its row in the list: why nobody can take a seat, and what game it is. */
  describe(listing: Listings[Mode]): { readonly closed: string; readonly about: string };
  scene(shell: Shell, session: Sessions[Mode]): Scene;
}

export type TerminalModes = { readonly [Mode in ModeName]: TerminalMode<Mode> };
