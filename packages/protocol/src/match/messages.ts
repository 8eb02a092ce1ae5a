import { bySetting, DIRECTIONS, type Settings, type SettingsOffer, type TurnRequest } from "@zmeika/rules";
import { z } from "zod";
import type { RefusalReason } from "../common/refusal.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText } from "../common/text.ts";
import type { WorldListing } from "../world/snapshot.ts";
import type { MatchListing } from "./snapshot.ts";

/** Settings count when a game is created, and narrow the search when one is looked for. */
export interface MatchOptions extends Partial<Settings> {
  readonly name?: string;
  /** The name of one of the server's maps, which then sets the size. */
  readonly map?: string;
  /** Take no seat. */
  readonly watch?: boolean;
  /** Create a game that is in no list. */
  readonly private?: boolean;
  /** Create a game whose other seats hold bots of this level. */
  readonly bots?: string;
}

export interface MatchRequests {
  turn: TurnRequest;
  /** Take a seat in this room's next match. */
  rematch: undefined;
  /** From the host: fill the empty seats with bots. */
  bots: { readonly level: string };
  chat: { readonly text: string };
  /** Ask for the server's time. */
  clock: undefined;
}

export interface MatchNotices {
  /** Milliseconds on the server's clock; one answer to each request, in order. */
  clock: number;
  refused: { readonly reason: RefusalReason; readonly message: string };
}

export type ListedRoom = { readonly roomId: string } & (
  | { readonly name: "match"; readonly metadata: MatchListing }
  | { readonly name: "world"; readonly metadata: WorldListing }
);

/** `rooms`, `+` and `-` are those of Colyseus's own lobby. */
export interface LobbyNotices {
  offer: SettingsOffer;
  maps: { readonly name: string; readonly text: string }[];
  rooms: ListedRoom[];
  "+": [roomId: string, room: ListedRoom];
  "-": string;
}

export const nameShape = z
  .string()
  .transform(plainText)
  .refine((name) => Array.from(name).length <= MAX_NAME_LENGTH, `at most ${MAX_NAME_LENGTH} characters`);

export const matchOptionsShape = z.strictObject({
  name: nameShape.optional(),
  map: z.string().optional(),
  watch: z.boolean().optional(),
  private: z.boolean().optional(),
  bots: z.string().optional(),
  // The rules check these, against the operator's ranges.
  ...bySetting(() => z.unknown().optional()),
} satisfies Record<keyof MatchOptions, z.ZodType>);

export const countShape = z.int().min(0).max(0xffffffff);

export const turnShape: z.ZodType<TurnRequest> = z.object({
  direction: z.enum(DIRECTIONS),
  tick: countShape.optional(),
  crashes: countShape.optional(),
  serial: countShape.optional(),
});

export const botsShape = z.object({ level: z.string() });

export const chatShape = z.object({
  text: z
    .string()
    .transform(plainText)
    .refine((text) => text !== "" && Array.from(text).length <= MAX_CHAT_LENGTH),
});
