import type { Connection } from "@zmeika/client";
import { type Line, styled } from "./lines.ts";

interface LineState {
  readonly connection: Connection;
  readonly pingMs: number;
}

export function drawConnection({ connection, pingMs }: LineState): Line {
  if (connection === "connected") return styled(`Ping ${Math.round(pingMs)} ms`, "dim");
  return styled(connection === "reconnecting" ? "Reconnecting..." : "Disconnected", "red", "bold");
}
