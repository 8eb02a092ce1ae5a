import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { Protocol } from "@colyseus/sdk";
import { WebSocket } from "ws";

const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** Holds a place in a room. */
export interface BareSeat {
  readonly roomId: string;
  /** Resolves with the room that the ladder has chosen, or with null if the socket closes first. */
  readonly matched: Promise<string | null>;
  leave(): Promise<void>;
}

/**
 * Enters a room as the SDK does, and resolves when the room has let the client in. It decodes no state, because
 * hundreds of whole clients would take the servers' processor, which real ones do not.
 */
export async function enterBare(
  origin: string,
  method: string,
  target: string,
  options: object,
): Promise<BareSeat> {
  const headers = { "content-type": "application/json" };
  const asking = request(`${origin}/matchmake/${method}/${target}`, { method: "POST", agent, headers });
  const [response] = (await once(asking.end(JSON.stringify(options)), "response")) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`Refused with ${String(response.resume().statusCode)}`);
  const { processId, roomId, sessionId } = (await json(response)) as Record<
    "processId" | "roomId" | "sessionId",
    string
  >;

  const socket = new WebSocket(
    `${origin.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`,
  );
  const closed = new Promise<null>((resolve) => socket.on("close", () => resolve(null)));
  const matched = new Promise<string>((resolve) =>
    socket.on("message", (frame: Buffer) => {
      if (frame[0] === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
      // The message ends with the room's id, which has nine letters.
      else if (frame[0] === Protocol.ROOM_DATA && frame.includes("matched"))
        resolve(frame.subarray(-9).toString());
    }),
  );
  const [first] = (await once(socket, "message")) as [Buffer];
  if (first[0] !== Protocol.JOIN_ROOM) throw new Error("The room did not let the client in");
  return {
    roomId,
    matched: Promise.race([matched, closed]),
    async leave() {
      if (socket.readyState === WebSocket.OPEN) socket.send(Buffer.of(Protocol.LEAVE_ROOM));
      await closed;
    },
  };
}
