import type { ActKind } from "@zmeika/protocol";

export interface PlayerRow {
  id: string;
  /** This is the public id, which is the hash of the present key. It is null for a bot whose key is revoked. */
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
  /** Rated players are ranked by this value. It is null before the first rated game. */
  standing: number | null;
  /**
   * This is the month of the last rated game, such as `2026-12`. The next two columns count that month's games and
   * wins.
   */
  month: string | null;
  month_games: number;
  month_wins: number;
  /** The claim did not say whether the player is a bot, so their first rated game decides. */
  undecided: number;
  /** This is the time of the last rated game. `newcomers` counts the meetings with newcomers and idle rivals that were recent then. */
  played_at: number;
  newcomers: number;
}

export interface ActRow {
  id: string;
  created_at: number;
  kind: ActKind;
  /** An act has either a subject in `player` or an `address`. */
  player: string | null;
  address: string | null;
  name: string;
  new_name: string;
  reason: string;
  /** An act that is not a sanction ends at the moment when it is made. */
  ends_at: number;
  lifted: number;
}

declare module "../store/tables.ts" {
  interface Tables {
    players: PlayerRow;
    /** The two players of a block are subjects. */
    blocks: { player: string; blocked: string; name: string; created_at: number };
    acts: ActRow;
    /** `sealed` is the player's present key, which only the code can open. */
    recovery_codes: { player: string; code_hash: string; sealed: string };
    retired_keys: { key_id: string; player: string; retired_at: number };
  }
}
