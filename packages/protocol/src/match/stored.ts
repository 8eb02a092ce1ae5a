import type { Settings } from "@zmeika/rules";
import type { Named } from "../common/names.ts";
import type { Placing } from "./snapshot.ts";

export interface StoredStanding extends Named, Placing {
  /** The player has claimed the name, and has a profile. */
  readonly claimed: boolean;
  readonly bot: boolean;
  /** The level is set only for one of the server's bots. */
  readonly level: string | null;
  /** This is true for the player whose key came with the request. */
  readonly own: boolean;
  readonly place: number;
  /** This is the rating after the match, or null if the match was not rated. */
  readonly rating: number | null;
  readonly change: number | null;
  /** This is true if the player's rating is provisional now. */
  readonly provisional: boolean;
}

export interface StoredMatch {
  readonly id: string;
  /** The time is in ISO 8601. */
  readonly finishedAt: string;
  /** This is null if the match never expires. */
  readonly expiresAt: string | null;
  readonly rated: boolean;
  readonly private: boolean;
  readonly reason: string;
  readonly settings: Settings;
  readonly map: string;
  /** The id is also the entry code, so it is null for a tournament that is not listed. */
  readonly tournament?: { readonly id: string | null; readonly name: string };
  /** The best player comes first. */
  readonly standings: readonly StoredStanding[];
}

export interface MatchPage {
  /** The newest match comes first. */
  readonly matches: readonly StoredMatch[];
  /** Send this value as `?next=` to get the next page. It is null on the last page. */
  readonly next: string | null;
}
