import type { Kysely } from "kysely";
import type { ActKind, Tournament } from "@zmeika/protocol";
import type { PlayerKind } from "../players/player.ts";

// Times are milliseconds, and yes or no is 1 or 0: both engines read those back alike.
// A subject is a named player's `players.id`, which outlasts their keys, or else a guest's public id.

export interface PlayerRow {
  id: string;
  /** The public id, which is the hash of the present key. Null for a bot whose key is revoked. */
  key_id: string | null;
  name: string;
  look_key: string;
  case_key: string;
  bot: number;
  owner: string | null;
  created_at: number;
  mu: number;
  sigma: number;
  games: number;
  wins: number;
  /** What the ladder sorts by; null before the first rated game. */
  standing: number | null;
  /** Of the last rated game, such as `2026-12`, and the games and wins in it. */
  month: string | null;
  month_games: number;
  month_wins: number;
  /** The claim did not say whether they are a bot, so their first rated game will. */
  undecided: number;
  /** Of the last rated game, and how many meetings with newcomers counted as recent then. */
  played_at: number;
  newcomers: number;
}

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

export interface RivalRow {
  player: string;
  /** A named player, or a level. */
  rival: string;
  wins: number;
  draws: number;
  losses: number;
  /** How many counted as recent at `met_at`. */
  meetings: number;
  met_at: number;
}

export interface ReportRow {
  id: string;
  created_at: number;
  room: string;
  /** Subjects. */
  reporter: string;
  player: string;
  reporter_name: string;
  name: string;
  address: string;
  /** JSON. */
  chat: string;
}

export interface ActRow {
  id: string;
  created_at: number;
  kind: ActKind;
  /** One of these two is set: a subject, or an address. */
  player: string | null;
  address: string | null;
  name: string;
  new_name: string;
  reason: string;
  /** For a kick, the moment itself. */
  ends_at: number;
  lifted: number;
}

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

export interface Tables {
  zmeika_schema: { version: number };
  players: PlayerRow;
  matches: MatchRow;
  /** Gzipped, and without the names, which the seats have. */
  replays: { match_number: number; file: Buffer };
  seats: SeatRow;
  rivals: RivalRow;
  /** The rating after each day's last game. `day` counts from 1970. */
  rating_days: { player: string; day: number; rating: number };
  /** Guests who have just deleted their data, of whom a match may still be running or waiting. */
  erasures: { player: string; erased_at: number };
  maps: { id: string; text: string; bytes: number; used_at: number; removed: number };
  own_maps: { player: string; map: string; name: string; listed_at: number };
  tournaments: TournamentRow;
  entrants: TournamentEntrantRow;
  tournament_games: TournamentGameRow;
  /** Between subjects. */
  blocks: { player: string; blocked: string; name: string; created_at: number };
  reports: ReportRow;
  acts: ActRow;
}

export type Database = Kysely<Tables>;

export const DAY_MS = 86_400_000;

export function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}
