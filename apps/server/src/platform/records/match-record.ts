import type { Named, Placing } from "@zmeika/protocol";
import { END_REASONS, type Settings } from "@zmeika/rules";
import type { Player } from "../players/player.ts";

export interface RecordedPlayer extends Named, Player {
  readonly seat: number;
  /** Lists the other seats whose players joined from this player's address. It is neither stored nor logged. */
  readonly sharesAddressWith?: readonly number[] | undefined;
}

/** A record holds everything that is kept of a match. */
export interface MatchRecord {
  readonly id: string;
  readonly room: string;
  /** The time is in ISO 8601 format. */
  readonly finishedAt: string;
  /** The server chose the match's players. */
  readonly arranged: boolean;
  /** This is set if the result counts in a contest. The fields name that contest in the log. */
  readonly contest?: Readonly<Record<string, string>> | undefined;
  /** This is set if a feature fixed the match's terms with a `Preset`. No client can choose it. */
  readonly label?: string | undefined;
  /** The run was let in while its address had a share of storage left, so it is stored even if that is now used up. */
  readonly isForTable?: boolean | undefined;
  readonly private: boolean;
  readonly rated: boolean;
  /** This is the address of the room's creator. It is neither stored nor logged with the record. */
  readonly address: string;
  readonly settings: Settings;
  /** This is the map's name. It is empty for an open field. */
  readonly map: string;
  /** The players are in seat order. */
  readonly players: readonly RecordedPlayer[];
  /** The best player comes first. */
  readonly standings: readonly Placing[];
  readonly reason: RecordedReason;
  /** This is the text of the replay file. */
  readonly replay: string;
  /** This is stored with the result, so that the room is never restored to a time before it. */
  readonly checkpoint?: { readonly roomId: string; readonly epoch: number } | undefined;
}

/** `interrupted` means that the server ended the match, because of an operator, a stop or a fault. */
export const RECORDED_REASONS = [...END_REASONS, "interrupted"] as const;
export type RecordedReason = (typeof RECORDED_REASONS)[number];
