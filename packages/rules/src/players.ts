// These rules apply to players in every mode.
import type { Direction } from "./grid/grid.ts";

export interface Turn {
  readonly direction: Direction;
  /** The earliest tick on which the turn may be made. */
  readonly tick: number;
  /** The sender's own number for this turn. The rules pass it along but never read it. */
  readonly serial?: number;
}

export const MAX_QUEUED_TURNS = 3;
/** A turn may be scheduled at most this far ahead. Clients run ahead by their network delay, which is much less. */
export const MAX_LEAD_SECONDS = 1;

/** A player who is disconnected for longer than this is removed. */
export const AWAY_LIMIT_SECONDS = 20;
/** A snake stands still for this long after its player reconnects. */
export const RETURN_PAUSE_SECONDS = 1;
