import type { ActKind } from "@zmeika/protocol";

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

declare module "../store/tables.ts" {
  interface Tables {
    players: PlayerRow;
    /** The two players of a block are subjects. */
    blocks: { player: string; blocked: string; name: string; created_at: number };
    acts: ActRow;
  }
}
