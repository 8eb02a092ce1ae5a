import type { Level } from "@zmeika/brains";
import type { PlaceName } from "@zmeika/protocol";
import type { Settings } from "@zmeika/rules";
import type { MatchRecord } from "../records/match-record.ts";

export interface Seat {
  /** A default name to go by, in place of the seat's own. */
  readonly madeUpName?: string | undefined;
  /** Nobody waits for them, and they forfeit. */
  readonly isOut?: boolean | undefined;
}

export interface MatchPlan {
  /** The operator's defaults fill what is left out, and the ranges apply. */
  readonly settings?: Partial<Omit<Settings, "players">>;
  readonly map?: string;
  readonly place?: PlaceName | undefined;
  /** By seat: a player by their public id, or one of the server's bots. */
  readonly players: readonly (Seat &
    (
      | { readonly id: string; readonly name: string; readonly kind?: "person" | "bot" }
      | { readonly level: Level }
    ))[];
  /** How long the seats are kept. Whoever has not come by then forfeits. */
  readonly keepSeconds: number;
  /** It is in no list. */
  readonly private?: boolean;
  /** The one whose limits it counts against; by default none. */
  readonly address?: string;
  /** The id of the one that it belongs to. */
  readonly tournament?: string;
}

export interface ArrangedMatch {
  /** Each player joins it by this id, with their key. */
  readonly roomId: string;
  readonly matchId: string;
  /** It comes however the match ends, also if nobody turns up. */
  readonly record: Promise<MatchRecord>;
}
