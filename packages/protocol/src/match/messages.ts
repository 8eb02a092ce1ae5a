import { bySetting, DIRECTIONS, type Settings, type TurnRequest } from "@zmeika/rules";
import { z } from "zod";
import { countShape, type EntryOptions, entryShapes, type RoomRequests } from "../common/messages.ts";

export const MATCH_ROOM = "match";

/** Settings count when a game is created, and narrow the search when one is looked for. */
export interface MatchOptions extends EntryOptions, Partial<Settings> {
  /** The name of one of the server's maps or the id of a posted one, which then sets the size. */
  readonly map?: string;
  /** Look only for a game with the default settings, on an open field, whose host is there. */
  readonly quick?: boolean;
  /** Create a game that is in no list. */
  readonly private?: boolean;
  /** Create a game whose other seats hold bots of this level. */
  readonly bots?: string;
}

export interface MatchRequests extends RoomRequests {
  turn: TurnRequest;
  /** Take a seat in this room's next match. */
  rematch: undefined;
  /** From the host: fill the empty seats with bots. */
  bots: { readonly level: string };
}

export const matchOptionsShape = z.strictObject({
  ...entryShapes,
  map: z.string().optional(),
  quick: z.boolean().optional(),
  private: z.boolean().optional(),
  bots: z.string().optional(),
  // The rules check these, against the operator's ranges.
  ...bySetting(() => z.unknown().optional()),
} satisfies Record<keyof MatchOptions, z.ZodType>);

export const turnShape: z.ZodType<TurnRequest> = z.object({
  direction: z.enum(DIRECTIONS),
  tick: countShape.optional(),
  crashes: countShape.optional(),
  serial: countShape.optional(),
});

export const botsShape = z.object({ level: z.string() });
