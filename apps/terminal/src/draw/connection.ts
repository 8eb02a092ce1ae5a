import type { Connection } from "@zmeika/client";
import { type Line, styled } from "./lines.ts";

/** Why a session is over, for each way that it can be. */
export const ENDINGS: Readonly<Record<Connection, string | null>> = {
  connected: null,
  reconnecting: null,
  left: "You have left the game.",
  lost: "The connection was lost, and your place with it.",
  gone: "The game ended while the connection was down. The server may have been restarted.",
  removed: "The server's operator removed this player from the game.",
  shutdown: "The server has stopped.",
  fault: "The game ended through a fault on the server.",
  replaced: "Your place was taken over by another connection.",
  idle: "The game was closed, since nothing happened in it for too long.",
  flood: "The server closed the connection for sending too much.",
  closed: "The server's operator closed the game.",
};

export interface LineState {
  readonly connection: Connection;
  readonly pingMs: number;
}

export function drawConnection({ connection, pingMs }: LineState): Line {
  if (connection === "connected") return styled(`Ping ${Math.round(pingMs)} ms`, "dim");
  return styled(connection === "reconnecting" ? "Reconnecting..." : "Disconnected", "red", "bold");
}
