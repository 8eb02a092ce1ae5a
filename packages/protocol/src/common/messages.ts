import * as z from "zod";
import type { RefusalData, RefusalParams } from "../refusals/refusal.ts";
import { CAUSES, type Why } from "../refusals/causes.ts";
import { HEADS, type Look, PATTERNS, type PlaceName, PLACES } from "./appearance.ts";
import { isKey, KEY_RULE } from "./player.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText } from "./text.ts";

/** The join options that every game takes. */
export interface EntryOptions extends Partial<Look> {
  readonly name?: string;
  /** The key is the player's secret for this server. A player without a key is a guest. */
  readonly key?: string;
  /** The client is a program, and is shown with the bot badge. */
  readonly bot?: boolean;
  /** The client joins as a spectator. */
  readonly watch?: boolean;
  /** This is the scenery for a new game. Without a place, each match gets a random one. */
  readonly place?: PlaceName;
}

/** Clients can send these messages to the room of any game. */
export interface RoomRequests {
  chat: { readonly text: string };
  /** The host removes one of the server's bots, by its seat or its number. */
  removeBot: { readonly seat: number };
  /** The client asks for the server's time. */
  clock: undefined;
}

export interface RoomNotices {
  /** This is the server's clock in milliseconds. Each request gets one answer, in order. */
  clock: number;
  refused: RefusalData;
}

/** Returns options for a shape's `refine`. They set the cause of the refusal if the check fails. */
export function failsWith(
  why: Why,
  message: string = CAUSES[why][1],
  params: RefusalParams = {},
): { message: string; params: object } {
  return { message, params: { why, params } };
}

export const keyShape = z.string().refine(isKey, failsWith("badKey", KEY_RULE));

export const nameShape = z
  .string()
  .transform(plainText)
  .refine(
    (name) => Array.from(name).length <= MAX_NAME_LENGTH,
    failsWith("textTooLong", `at most ${MAX_NAME_LENGTH} characters`, { most: MAX_NAME_LENGTH }),
  );

export const entryShapes = {
  name: nameShape.optional(),
  key: keyShape.optional(),
  bot: z.boolean().optional(),
  watch: z.boolean().optional(),
  pattern: z.enum(PATTERNS).optional(),
  head: z.enum(HEADS).optional(),
  place: z.enum(PLACES).optional(),
} satisfies Record<keyof EntryOptions, z.ZodType>;

export const countShape = z.int().min(0).max(0xffffffff);

export const removeBotShape = z.object({ seat: countShape });

export const chatShape = z.object({
  text: z
    .string()
    .transform(plainText)
    .refine((text) => text !== "" && Array.from(text).length <= MAX_CHAT_LENGTH),
});
