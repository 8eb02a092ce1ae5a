import type { Level } from "@zmeika/brains";
import type { BotCode } from "@zmeika/client";
import type { GameMap, Settings } from "@zmeika/rules";

/** A Brain is a built-in level or somebody's code, under the name that tables and replays show. */
export type Brain = { readonly name: string } & ({ readonly level: Level } | BotCode);

/** A GameSetup is all that decides one offline game. The brains are ordered by seat. */
export interface GameSetup {
  readonly brains: readonly Brain[];
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly seed: number;
}
