import type { PlayerKind } from "../players/player.ts";

export interface MatchRow {
  /** Rises in the order of storing. */
  number: number;
  id: string;
  finished_at: number;
  rated: number;
  private: number;
  reason: string;
  /** JSON. */
  settings: string;
  map: string;
  bytes: number;
  /** Set where no named player has a seat, unless it counts in a tournament. */
  expires_at: number | null;
}

export interface SeatRow {
  match_number: number;
  seat: number;
  /** A subject, or a server's bot's level. Null once the player has deleted their data. */
  player: string | null;
  kind: PlayerKind;
  /** Empty for a named player, who is shown by their present name. */
  name: string;
  unnamed: number;
  /** As the match's, so that a history is read from an index alone. */
  private: number;
  place: number;
  score: number;
  apples: number;
  crashes: number;
  has_left: number;
  won: number;
  rating: number | null;
  rating_change: number | null;
}

declare module "../store/tables.ts" {
  interface Tables {
    matches: MatchRow;
    /** A replay is gzipped, and has no names. The seats have those. */
    replays: { match_number: number; file: Buffer };
    seats: SeatRow;
    /** Guests who have just deleted their data. A match of theirs may still be running, or waiting to be stored. */
    erasures: { player: string; erased_at: number };
  }
}
