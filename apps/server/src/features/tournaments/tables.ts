import type { Tournament } from "@zmeika/protocol";
import type { SeatRow } from "../../platform/records/tables.ts";

export interface TournamentRow {
  id: string;
  created_at: number;
  organiser: string | null;
  /** The games count against the limits of this address. It is emptied when the tournament finishes. */
  address: string;
  name: string;
  /** The terms are stored as JSON. */
  terms: string;
  listed: number;
  starts_at: number | null;
  phase: Tournament["phase"];
  /** This is the last round that has begun. */
  round: number;
  paused: number;
  /** The current break began at this time, usually with the last result. */
  settled_at: number;
  /** The version rises with each change that followers can see. */
  version: number;
  /** The holder of this lease runs the tournament. */
  driver: string;
  /** This column of the first version is no longer read. */
  driven_until: number;
  /** This is the edition of the regulations with which the tournament started. */
  edition: number;
  /** The Swiss rounds that have begun and the corrections are JSON lists. */
  pairings: string;
  corrections: string;
  /** The organiser lets latecomers in. */
  late_entry: number;
  /** The second entrant came at this time, which was after the start time. */
  overdue_at: number | null;
}

/** Tells whether a tournament has changed, and to which address the work of reading it again is charged. */
export type Version = Pick<TournamentRow, "id" | "version" | "address">;

export interface TournamentEntrantRow extends Pick<SeatRow, "player" | "kind" | "name" | "unnamed"> {
  tournament: string;
  id: string;
  /** Before the start, this is the order of entry. At the start, the entrants get random numbers from 0 up. */
  number: number;
  /** This round had begun when the entrant was removed or withdrew. */
  removed_after: number | null;
  withdrew: number;
  /** This round had begun when a latecomer entered. */
  joined_after: number | null;
  place: number | null;
}

/** A game gets its row when it is opened. Future games are worked out from the results. */
export interface TournamentGameRow {
  tournament: string;
  id: string;
  round: number;
  /** `entrants` and `scores` are JSON lists in the order of the seats. */
  entrants: string;
  match_id: string | null;
  /** `room` says where the game is being played, until it has scores. `process` is no longer used. */
  room: string;
  process: string;
  scores: string | null;
  /** This JSON list has a `Measure` for each seat. It is worked out from the replay, soon after the game. */
  measures: string | null;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    tournaments: TournamentRow;
    entrants: TournamentEntrantRow;
    tournament_games: TournamentGameRow;
  }
}
