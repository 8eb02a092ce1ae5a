import type { Client, Room } from "@colyseus/core";
import { Refusal } from "@zmeika/protocol";

/** Registers a room's handlers. One that throws a `Refusal` has it told to the sender. */
export function handleMessages(
  room: Room,
  handlers: Record<string, (client: Client, message: unknown) => void>,
): void {
  for (const [type, handle] of Object.entries(handlers)) {
    room.onMessage(type, (client: Client, message: unknown) => {
      try {
        handle(client, message);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        client.send("refused", { reason: error.reason, message: error.message });
      }
    });
  }
}
