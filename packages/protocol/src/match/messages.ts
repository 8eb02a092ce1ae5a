import { bySetting, DIRECTIONS, type Settings, type TurnRequest } from "@zmeika/rules";
import * as z from "zod";
import { countShape, type EntryOptions, entryShapes, type RoomRequests } from "../common/messages.ts";

/** The settings apply to a new game. When a client looks for a game, they narrow the search. */
export interface MatchOptions extends EntryOptions, Partial<Settings> {
  /** This is the name of a server's map or the id of a posted map. The map sets the size of the field. */
  readonly map?: string;
  /** The client looks only for a game with the default settings, on an open field, whose host is connected. */
  readonly quick?: boolean;
  /** The new game is not shown in the list of games. */
  readonly private?: boolean;
  /** The other seats of the new game get bots of this level. */
  readonly bots?: string;
  /** The new game is a run of today's challenge. With a past date, as `YYYY-MM-DD`, it practises that day's course. */
  readonly daily?: boolean | string;
  /** The client starts a run of classic Snake, which is always a new game and has fixed settings. */
  readonly classic?: boolean;
}

export interface MatchRequests extends RoomRequests {
  turn: TurnRequest;
  /** The client takes a seat in this room's next match. */
  rematch: undefined;
  /** The client would as well wait in another game with these settings, and follows the message `move`. */
  mayMove: undefined;
  /** The host fills the empty seats with bots. */
  bots: { readonly level: string };
}

export interface MatchNotices {
  /** Another player of a quick match waits in that room. The client should join it by id, and then leave this room. */
  move: { readonly roomId: string };
}

export const matchOptionsShape = z.strictObject({
  ...entryShapes,
  map: z.string().optional(),
  quick: z.boolean().optional(),
  private: z.boolean().optional(),
  bots: z.string().optional(),
  daily: z.union([z.boolean(), z.string()]).optional(),
  classic: z.boolean().optional(),
  // The rules check the settings against the operator's ranges.
  ...bySetting(() => z.unknown().optional()),
} satisfies Record<keyof MatchOptions, z.ZodType>);

export const turnShape: z.ZodType<TurnRequest> = z.object({
  direction: z.enum(DIRECTIONS),
  tick: countShape.optional(),
  crashes: countShape.optional(),
  serial: countShape.optional(),
});

export const botsShape = z.object({ level: z.string() });
