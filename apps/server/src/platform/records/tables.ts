import type { PlayerKind } from "../players/player.ts";

export interface MatchRow {
  /** Each player's matches have rising numbers, in the order in which they are stored. Some numbers are skipped. */
  number: number;
  id: string;
  finished_at: number;
  rated: number;
  private: number;
  reason: string;
  /** The settings are stored as JSON. */
  settings: string;
  map: string;
  bytes: number;
  /** This is null if a named player has a seat in the match, or if a feature keeps the match. */
  expires_at: number | null;
}

export interface SeatRow {
  match_number: number;
  seat: number;
  /** This is a subject, or a server bot's level. It is null after the player has deleted their data. */
  player: string | null;
  kind: PlayerKind;
  /** This is empty for a named player, who is shown under their present name. */
  name: string;
  unnamed: number;
  /** This is copied from the match, so that a player's matches can be listed from an index alone. */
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
    /** A replay is gzipped and has no names, because the names are in `seats`. */
    replays: { match_number: number; file: Buffer };
    seats: SeatRow;
    /** Lists the guests who have just deleted their data. Their match may still be running, or waiting to be stored. */
    erasures: { player: string; erased_at: number };
  }
}
