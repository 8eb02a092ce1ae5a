import type { Settings } from "@zmeika/rules";
import type { Named } from "../common/names.ts";
import type { Placing } from "./snapshot.ts";

export interface StoredStanding extends Named, Placing {
  /** The name is a claimed one, with a profile. */
  readonly claimed: boolean;
  readonly bot: boolean;
  /** Set for one of the server's bots. */
  readonly level: string | null;
  /** It is the seat of the player whose key came with the request. */
  readonly own: boolean;
  readonly place: number;
  /** After the match, where it was rated. */
  readonly rating: number | null;
  readonly change: number | null;
  /** The player's rating is so now. */
  readonly provisional: boolean;
}

export interface StoredMatch {
  readonly id: string;
  /** ISO 8601. */
  readonly finishedAt: string;
  /** Null if it is kept. */
  readonly expiresAt: string | null;
  readonly rated: boolean;
  readonly private: boolean;
  readonly reason: string;
  readonly settings: Settings;
  readonly map: string;
  /** Best first. */
  readonly standings: readonly StoredStanding[];
}

export interface MatchPage {
  /** Newest first. */
  readonly matches: readonly StoredMatch[];
  /** For `?next=`; null on the last page. */
  readonly next: string | null;
}
