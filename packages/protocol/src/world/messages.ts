import { DIRECTIONS, type MoveRequest, type StrikeRequest } from "@zmeika/rules";
import { z } from "zod";
import {
  countShape,
  type EntryOptions,
  entryShapes,
  nameShape,
  type RoomRequests,
} from "../common/messages.ts";

export const WORLD_ROOM = "world";

export interface WorldOptions extends EntryOptions {
  /** The world's name: of a new one, or of the one that is looked for. */
  readonly world?: string;
  /** The name of a new world's map. */
  readonly map?: string;
}

export interface WorldRequests extends RoomRequests {
  move: MoveRequest;
  strike: StrikeRequest;
  /** With `player`, an id, or with `to`, a number, for that player alone. */
  chat: { readonly text: string; readonly player?: string; readonly to?: number };
  /** From the host: one more bot. */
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
