/** `player` is a subject. A row is deleted with its match, so a guest's rows expire by themselves. */
interface OfMatch {
  player: string;
  match_number: number;
}

/** A kind has one row for public matches and one for private ones, because others see only the first. */
export interface BestRow extends OfMatch {
  kind: string;
  private: number;
  score: number;
  /** This was the player's best score in this kind of game before the match. */
  previous: number;
  /** The kind was last played on this day, counted from 1970. So most matches leave the row unchanged. */
  played_on: number;
}

export interface AchievementRow extends OfMatch {
  achievement: string;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    bests: BestRow;
    achievements: AchievementRow;
    /** Lists the guests' matches that do not expire for now, because they hold a record. */
    kept_records: { match_number: number };
  }
}
