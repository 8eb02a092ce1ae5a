import type { Settings } from "@zmeika/rules";
import type { PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";

/** The list of past days has this many. An older day can be practised too, if anybody asked for its course then. */
export const PAST_DAYS = 30;
/** A table shows this many people, and as many bots. */
export const DAILY_LEADERS = 20;

/** Every course's map has this name, in its matches too. The server offers no such map for other games. */
export const DAILY_MAP = "daily-challenge";

/** A DailyRow is one player's best run of a day. */
export interface DailyRow extends Named {
  /** People and bots are ranked separately. Of equal scores, the one that was reached in fewer moves is better. */
  readonly rank: number;
  /** The player has claimed the name, and has a profile. */
  readonly claimed: boolean;
  readonly bot: boolean;
  /** This is true for the player whose key came with the request. */
  readonly own: boolean;
  readonly score: number;
  /** This is the id of the stored match, or null if that has expired. */
  readonly match: string | null;
}

/** The reply to `GET /api/daily` and `GET /api/daily/DATE`. */
export interface Daily {
  /** The date is `YYYY-MM-DD`, in UTC. */
  readonly date: string;
  /** The day ends in this many seconds. It is 0 for a past day. */
  readonly secondsLeft: number;
  readonly settings: Settings;
  readonly map: { readonly name: string; readonly text: string };
  readonly place: PlaceName;
  /** This is the champion's score. */
  readonly par: number;
  /** A server without a database has a course and its par, but no table and no streaks. */
  readonly hasTable: boolean;
  /** The best people come first, and then the best bots. */
  readonly leaders: readonly DailyRow[];
  /** Counts all the players on each table. */
  readonly entrants: { readonly people: number; readonly bots: number };
  /** This is the asker's row, even if it is not among the leaders. */
  readonly own: DailyRow | null;
  /** The asker has finished a run on this many days in a row, up to today or yesterday. */
  readonly streak: number;
}

/** `GET /api/daily/days` lists these, from yesterday backwards. */
export interface PastDay {
  readonly date: string;
  /** These are the best score of any person, and the asker's score. Each is null if there was no such run. */
  readonly best: number | null;
  readonly own: number | null;
}

/** `GET /api/daily/DATE/ghosts` lists one or two of these. */
export interface GhostRun extends Named {
  /** The run is the asker's best, the one just above it on the table, or the champion's. Only `above` has a name. */
  readonly kind: "own" | "above" | "par";
  readonly score: number;
  /** This is the text of a replay file, without a name. */
  readonly replay: string;
}

export interface DailyLabel {
  readonly date: string;
  /** A practice counts on no table. */
  readonly isPractice: boolean;
}

export function dailyLabel({ date, isPractice }: DailyLabel): string {
  return `${isPractice ? "practice" : "daily"} ${date}`;
}

/** Reads a match's `label`. It returns null if the match is not a run of a daily challenge. */
export function dailyIn(label: string): DailyLabel | null {
  const [, kind, date] = /^(daily|practice) (.+)$/.exec(label) ?? [];
  return date === undefined ? null : { date, isPractice: kind === "practice" };
}
