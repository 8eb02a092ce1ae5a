import { Client } from "@colyseus/sdk";
import { LOBBY_ROOM } from "@zmeika/protocol";
import { waitFor } from "./pacing.ts";
import { filterFrames, inTime } from "./player.ts";

/** Enters the lobby. The returned function leaves it, and gives the number of bytes received in between. */
export async function watchLobby(origin: string): Promise<() => Promise<number>> {
  const room = await inTime(new Client(origin).joinOrCreate(LOBBY_ROOM));
  let bytes = 0;
  let listed = false;
  room.reconnection.enabled = false;
  filterFrames(room, (frame) => (bytes += frame.length) > 0);
  room.onMessage("*", () => undefined);
  room.onMessage("rooms", () => (listed = true));
  if (!(await waitFor(() => listed, 10))) throw new Error("The lobby sent no list");
  return async () => {
    if (!room.connection.isOpen) throw new Error("The lobby dropped its watcher");
    await inTime(room.leave());
    return bytes;
  };
}
