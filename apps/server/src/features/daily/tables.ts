/** Holds a player's best run of one day. */
export interface RunRow {
  day: string;
  bot: number;
  /** This is a subject. */
  player: string;
  /** This is empty for a named player, who is shown under their present name. */
  name: string;
  unnamed: number;
  score: number;
  /** A table is ordered by this, from the highest, and then by `finished_at` and `player`. */
  merit: number;
  finished_at: number;
  /** This is null for a named player. Each run of a guest puts it off for all their rows, so a streak can go on. */
  expires_at: number | null;
  match_id: string;
  /** The ghost has a copy of the replay, because a guest's match can expire first. It is gzipped and has no name. */
  replay: Buffer;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    /** All the processes of a site share these. No route returns them. */
    secrets: { name: string; value: string };
    /** A course is stored as JSON, and never changes. */
    courses: { day: string; course: string };
    daily_runs: RunRow;
  }
}
