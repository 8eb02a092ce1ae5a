import { DIRECTIONS, type MoveRequest, type StrikeRequest } from "@zmeika/rules";
import * as z from "zod";
import {
  countShape,
  type EntryOptions,
  entryShapes,
  nameShape,
  type RoomRequests,
} from "../common/messages.ts";

export interface WorldOptions extends EntryOptions {
  /** This is the name of the world to create or to look for. */
  readonly world?: string;
  /** The name of a new world's map. */
  readonly map?: string;
}

export interface WorldRequests extends RoomRequests {
  move: MoveRequest;
  strike: StrikeRequest;
  /** With `player` (an id) or `to` (a number), only that player gets the message. */
  chat: { readonly text: string; readonly player?: string; readonly to?: number };
  /** The host adds one bot. */
  bot: undefined;
}

export const worldOptionsShape = z.strictObject({
  ...entryShapes,
  world: nameShape.optional(),
  map: z.string().optional(),
  watch: z.literal(false, "a world has no spectators").optional(),
});

export const strikeShape: z.ZodType<StrikeRequest> = z.object({ tick: countShape.optional() }).default({});

export const moveShape: z.ZodType<MoveRequest> = z.object({
  direction: z.enum(DIRECTIONS),
  tick: countShape.optional(),
  serial: countShape.optional(),
});

export const addresseeShape = z.object({ player: z.string().optional(), to: countShape.optional() });
