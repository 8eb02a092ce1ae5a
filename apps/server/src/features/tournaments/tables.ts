import type { Tournament } from "@zmeika/protocol";
import type { SeatRow } from "../../platform/records/tables.ts";

export interface TournamentRow {
  id: string;
  created_at: number;
  organiser: string | null;
  /** Whose limits its games count against. Empty once it is finished. */
  address: string;
  name: string;
  /** JSON. */
  terms: string;
  listed: number;
  starts_at: number | null;
  phase: Tournament["phase"];
  /** The last that has begun. */
  round: number;
  paused: number;
  /** Of the last result, or whatever else a break follows. */
  settled_at: number;
  /** Rises with each change that its followers can see. */
  version: number;
  /** The process that has claimed it, and until when. */
  driver: string;
  driven_until: number;
}

export interface TournamentEntrantRow extends Pick<SeatRow, "player" | "kind" | "name" | "unnamed"> {
  tournament: string;
  id: string;
  /** The order of entry. From the start on it is drawn by lot, and counts from 0. */
  number: number;
  /** The round that had begun when they were removed, or withdrew. */
  removed_after: number | null;
  place: number | null;
}

/** A game that has been opened. Those to come follow from the results. */
export interface TournamentGameRow {
  tournament: string;
  id: string;
  round: number;
  /** JSON, by seat, as is `scores`. */
  entrants: string;
  match_id: string | null;
  /** Where it is being played, for as long as it has no scores. */
  room: string;
  process: string;
  scores: string | null;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    tournaments: TournamentRow;
    entrants: TournamentEntrantRow;
    tournament_games: TournamentGameRow;
  }
}
