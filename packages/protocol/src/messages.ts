import { DIRECTIONS, type Settings, type SettingsOffer, type TurnRequest } from "@zmeika/rules";
import { z } from "zod";
import type { Listing } from "./game.ts";
import type { RefusalReason } from "./names.ts";
import { MAX_NAME_LENGTH, plainText } from "./text.ts";

/** Settings count when a game is created, and narrow the search when one is looked for. */
export interface JoinOptions extends Partial<Settings> {
  readonly name?: string;
  /** Take no seat. */
  readonly watch?: boolean;
}

export interface MatchRequests {
  turn: TurnRequest;
  /** Take a seat in this room's next match. */
  rematch: undefined;
  /** Ask for the server's time. */
  clock: undefined;
}

export interface MatchNotices {
  /** Milliseconds on the server's clock; one answer to each request, in order. */
  clock: number;
  refused: { readonly reason: RefusalReason; readonly message: string };
}

export interface ListedRoom {
  readonly roomId: string;
  readonly metadata: Listing;
}

/** `rooms`, `+` and `-` are those of Colyseus's own lobby. */
export interface LobbyNotices {
  offer: SettingsOffer;
  rooms: ListedRoom[];
  "+": [roomId: string, room: ListedRoom];
  "-": string;
}

// The rules check the settings, against the operator's ranges.
const setting = z.unknown().optional();

export const joinOptionsShape = z.strictObject({
  name: z
    .string()
    .transform(plainText)
    .refine((name) => Array.from(name).length <= MAX_NAME_LENGTH, `at most ${MAX_NAME_LENGTH} characters`)
    .optional(),
  watch: z.boolean().optional(),
  width: setting,
  height: setting,
  players: setting,
  duration: setting,
  speed: setting,
  respawnPause: setting,
} satisfies Record<keyof JoinOptions, z.ZodType>);

const count = z.int().min(0).max(0xffffffff);

export const turnShape: z.ZodType<TurnRequest> = z.object({
  direction: z.enum(DIRECTIONS),
  tick: count.optional(),
  crashes: count.optional(),
  serial: count.optional(),
});
