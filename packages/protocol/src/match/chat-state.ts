import type { ArraySchema } from "@colyseus/schema";
import { ChatLineState, NO_SEAT } from "./schema.ts";
import type { ChatLine } from "./snapshot.ts";

/** Newest first, since `unshift` with `pop` is the one mix of array changes that Colyseus always decodes. */
export function writeChat(held: ArraySchema<ChatLineState>, chat: readonly ChatLine[]): void {
  for (const line of chat) {
    if (line.id > (held[0]?.id ?? 0))
      held.unshift(new ChatLineState().assign({ ...line, seat: line.seat ?? NO_SEAT }));
  }
  while (held.length > chat.length) held.pop();
}

export function readChat(held: ArraySchema<ChatLineState>): ChatLine[] {
  return Array.from(held, (line) => ({
    ...line.toJSON(),
    seat: line.seat === NO_SEAT ? null : line.seat,
  })).reverse();
}
