import { setTimeout as sleep } from "node:timers/promises";
import { GameServer } from "@zmeika/client";
import type { Cell } from "@zmeika/rules";
import { type DelayingProxy, spawnMeasuredServer, startProxy } from "@zmeika/testkit";
import { scrape } from "../load/server-metrics.ts";
import { type Patrol, patrol } from "./patrol.ts";

/** The players walk to their posts for this long, which also warms up the server. */
const WALK_SECONDS = { least: 8, most: 40 };

export interface Crowd {
  readonly posts: readonly Cell[];
  readonly aims: boolean;
}

export interface WorldFigures {
  readonly ticks: number;
  /** This is the CPU time of the whole server process. */
  readonly cpuMsATick: number;
  /** There is one value for each client. It includes WebSocket framing. */
  readonly bytesASecond: readonly number[];
  /** These are means over the clients. */
  readonly ordersASecond: number;
  readonly othersInSight: number;
  readonly kills: number;
}

interface Player {
  readonly proxy: DelayingProxy;
  readonly patrol: Patrol;
}

interface Totals {
  readonly cpuMs: number;
  readonly tick: number;
  readonly bytes: readonly number[];
  readonly orders: number;
  readonly glimpses: number;
  readonly deaths: number;
}

/** Runs one world on its own server, with one player for each post. */
export async function measureWorld({ posts, aims }: Crowd, seconds: number): Promise<WorldFigures> {
  const server = await spawnMeasuredServer();
  const players: Player[] = [];
  try {
    for (const post of posts) {
      const proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
      const client = new GameServer(proxy.origin);
      const id = players[0]?.patrol.session.id;
      const session = await (id === undefined ? client.create("world") : client.enter(id));
      if (session.kind === "world") players.push({ proxy, patrol: patrol(session, post, aims) });
    }
    for (
      let walked = 0;
      walked < WALK_SECONDS.least || players.some(({ patrol }) => !patrol.hasArrived);
      walked++
    ) {
      // A player that has not arrived still moves and receives data. "Others in sight" shows how crowded the run
      // really was.
      if (walked === WALK_SECONDS.most) {
        console.error(
          `${players.filter(({ patrol }) => !patrol.hasArrived).length} had not reached their posts.`,
        );
        break;
      }
      await sleep(1000);
    }
    const before = await totalsOf(server.origin, players);
    await sleep(seconds * 1000);
    const after = await totalsOf(server.origin, players);
    if (players.some(({ patrol }) => patrol.session.connection !== "connected"))
      throw new Error("A player lost its connection");
    const ticks = after.tick - before.tick;
    return {
      ticks,
      cpuMsATick: (after.cpuMs - before.cpuMs) / ticks,
      bytesASecond: after.bytes.map((bytes, index) => (bytes - (before.bytes[index] ?? 0)) / seconds),
      ordersASecond: (after.orders - before.orders) / seconds / players.length,
      othersInSight: (after.glimpses - before.glimpses) / ticks / players.length,
      kills: after.deaths - before.deaths,
    };
  } finally {
    await Promise.all(players.map(({ patrol, proxy }) => patrol.session.leave().then(() => proxy.close())));
    await server.stop();
  }
}

async function totalsOf(origin: string, players: readonly Player[]): Promise<Totals> {
  const cpuSeconds = (await scrape(origin))?.get("process_cpu_seconds_total");
  if (cpuSeconds === undefined) throw new Error("The server does not show its metrics");
  const sum = (count: (patrol: Patrol) => number): number =>
    players.reduce((total, player) => total + count(player.patrol), 0);
  return {
    cpuMs: cpuSeconds * 1000,
    tick: players[0]?.patrol.session.game.tick ?? 0,
    bytes: players.map(({ proxy }) => proxy.bytesToClients()),
    orders: sum(({ orders }) => orders),
    glimpses: sum(({ glimpses }) => glimpses),
    deaths: sum(({ session }) => session.game.you.own.deaths),
  };
}
