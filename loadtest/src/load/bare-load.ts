import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ProbeSchedule } from "@zmeika/client";
import { spawnScriptServer } from "@zmeika/testkit";
import { WebSocket } from "ws";
import { measure, type Measures } from "./measure.ts";
import { paced } from "./pacing.ts";
import { PLAYERS_A_ROOM } from "./party.ts";
import { type LoadReport, ROOMS_A_SECOND } from "./run-load.ts";
import { scrape } from "./server-metrics.ts";
import { LoadTotals } from "./tally.ts";

// These messages have the same sizes as the real requests.
const TURN = Buffer.alloc(50);
const CLOCK = Buffer.alloc(7);

/** Repeats a run's traffic against the bare server, with the same sockets, messages and bytes in both directions. */
export async function repeatOnBareServer(
  { players, perSecond, seconds }: LoadReport,
  warmUpSeconds: number,
): Promise<Measures> {
  const server = await spawnScriptServer(new URL("bare-server.ts", import.meta.url));
  const tally = new LoadTotals();
  const size = Math.round(perSecond.bytes / perSecond.messages);
  const turnChance = perSecond.turns / perSecond.messages;

  const connect = async (room: number): Promise<void> => {
    const socket = new WebSocket(`${server.origin.replace("http", "ws")}/${room}/${size}`);
    await once(socket, "open");
    tally.connected++;
    const probes = new ProbeSchedule(() => socket.send(CLOCK));
    socket.on("close", () => probes.stop()).on("error", () => undefined);
    socket.on("message", (message: Buffer) => {
      tally.traffic.messages++;
      tally.traffic.bytes += message.length;
      if (Math.random() >= turnChance) return;
      tally.traffic.turns++;
      socket.send(TURN);
      probes.afterOrder();
    });
  };
  await paced(
    { count: players.joined / PLAYERS_A_ROOM, perSecond: ROOMS_A_SECOND, atOnce: 20 },
    async (room) => {
      for (let seat = 0; seat < PLAYERS_A_ROOM; seat++) await connect(room);
    },
  );
  await sleep(warmUpSeconds * 1000);
  const measures = await measure(Math.floor(seconds), tally, () => scrape(server.origin));
  await server.stop();
  return measures;
}
