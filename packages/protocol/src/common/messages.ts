import { z } from "zod";
import type { RefusalData, RefusalParams } from "../refusals/refusal.ts";
import { CAUSES, type Why } from "../refusals/causes.ts";
import { HEADS, type Look, PATTERNS, type PlaceName, PLACES } from "./appearance.ts";
import { isKey, KEY_RULE } from "./player.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText } from "./text.ts";

/** The join options that every game takes. */
export interface EntryOptions extends Partial<Look> {
  readonly name?: string;
  /** The player's secret for this server. Without one they are a guest. */
  readonly key?: string;
  /** The client is a program, and gets the badge. */
  readonly bot?: boolean;
  /** Take no seat. */
  readonly watch?: boolean;
  /** For a game that is created. Without it, chance picks one for each match. */
  readonly place?: PlaceName;
}

/** What every game's room is sent. */
export interface RoomRequests {
  chat: { readonly text: string };
  /** From the host: send off one of the server's bots, by its seat or its number. */
  removeBot: { readonly seat: number };
  /** Ask for the server's time. */
  clock: undefined;
}

export interface RoomNotices {
  /** Milliseconds on the server's clock; one answer to each request, in order. */
  clock: number;
  refused: RefusalData;
}

/** WebSocket close codes, beside Colyseus's own. */
export const CLOSE_CODES = {
  roomFault: 4100,
  badFrame: 4101,
  idle: 4102,
  flood: 4103,
  removed: 4104,
} as const;

/** Options for a shape's `refine`, which give the cause of the refusal if the check fails. */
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
