// What holds for a player in every mode.
import type { Direction } from "./grid/grid.ts";

export interface Turn {
  readonly direction: Direction;
  /** The earliest tick on which to make it. */
  readonly tick: number;
  /** The sender's own number for this turn. The rules only carry it. */
  readonly serial?: number;
}

export const MAX_QUEUED_TURNS = 3;
/** How far ahead a turn's tick is honoured. Clients run ahead by their delay, which is far less. */
export const MAX_LEAD_SECONDS = 1;

/** How long a player may be away. */
export const AWAY_LIMIT_SECONDS = 20;
/** How long a snake still stands after its player is back. */
export const RETURN_PAUSE_SECONDS = 1;
