import { type Client, ClientState, type Room } from "@colyseus/core";

interface Patched {
  _serializer: { applyPatches(clients: readonly Pick<Client, "state" | "raw">[]): boolean };
}

interface Receiver {
  send(message: Uint8Array): void;
}

/**
 * Returns a cheaper `broadcastPatch` for a room whose state is set and has no private views. Colyseus deletes a field
 * of each client that joins, which makes every later use of that client slow. So the serializer gets a single
 * stand-in, and the real clients are read only until they have joined.
 */
export function patchSender(room: Room, receiverOf: (client: Client) => Receiver | undefined): () => void {
  const { clients, clock } = room;
  const serializer = (room as unknown as Patched)._serializer;
  // Both lists have the indexes of `clients`. A client stays joined for as long as it is in `clients`.
  const joined: Client[] = [];
  const receivers: (Receiver | undefined)[] = [];

  const raw = (patch: Uint8Array): void => {
    if (joined.length > clients.length) joined.length = receivers.length = clients.length;
    for (let index = clients.length - 1; index >= 0; index--) {
      const client = clients[index];
      if (client !== joined[index]) {
        if (client?.state !== ClientState.JOINED) continue;
        joined[index] = client;
        receivers[index] = receiverOf(client);
      }
      receivers[index]?.send(patch);
    }
  };
  const standIn = [{ state: ClientState.JOINED, raw }];
  return () => {
    clock.tick();
    serializer.applyPatches(standIn);
  };
}
