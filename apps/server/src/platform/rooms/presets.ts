import type { PlaceName, WhyWith } from "@zmeika/protocol";
import type { GameMap, Settings } from "@zmeika/rules";

/** With a preset, a feature fixes the terms of a game and of all its rematches. They are saved with the game. */
export interface Preset {
  /** The operator's ranges do not apply to these. */
  readonly settings: Settings;
  readonly map: GameMap;
  readonly place: PlaceName;
  /** Each match gets the `keyedPlacer` of this seed. Clients are not told the seed. */
  readonly seed: number;
  /** The label goes into the game's state and into each match's record, where the feature finds it again. */
  readonly label: string;
  /** The score goes on a table, so a run is refused if it could not be stored. */
  readonly isForTable: boolean;
  /** From this time on, by `Date.now`, a request for a seat is refused with this cause. */
  readonly closes?: { readonly at: number; readonly why: WhyWith<never> } | undefined;
}

/** A feature adds its function under the name of a join option. That gets the option's value, and may refuse it. */
export type Presets = Map<string, (value: unknown) => Promise<Preset>>;
