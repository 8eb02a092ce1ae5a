import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GameServer, type MatchSession } from "@zmeika/client";
import { percentiles, printTable, spreadOf, until, verdict } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { watchLobby } from "../load/lobby-watcher.ts";
import { type SharedSite, startSharedSite } from "./site.ts";
import type { Order, Tally } from "./stand-in-site.ts";

const GAMES = 25_000;
const WORLD_JOINS = 30;
const SAMPLE_GAMES = 25;

type Run = (games: number, seconds?: number, usesDatabase?: boolean) => Promise<Tally>;

/** Measures real processes and clients beside stand-ins for the rest of a site with 100,000 players. */
export async function reportLargeSite(): Promise<void> {
  const site = await startSharedSite(undefined, true);
  const redis = new Redis(site.redisUrl);
  const realCommands = await commandsOfARealGame(site, redis);
  const standIns = fork(new URL("stand-in-site.ts", import.meta.url), [site.redisUrl, site.databaseUrl]);
  const ended = new AbortController();
  standIns.once("exit", () => ended.abort(new Error("The stand-in processes have stopped.")));
  const answer = async (): Promise<Tally> =>
    (await once(standIns, "message", { signal: ended.signal }))[0] as Tally;
  const run: Run = (games, seconds = 0, usesDatabase = false) => {
    standIns.send({ games, seconds, usesDatabase } satisfies Order);
    return answer();
  };
  try {
    await answer();
    const few = await joinWorld(site, run, 15);
    const small = await watchGames(site, run, 1500);
    const many = await joinWorld(site, run, 15_000);
    const large = await watchGames(site, run, GAMES);
    printTable(
      "Joining a world",
      ["beside this many games", "bytes from Redis", "ms, p50 / p95 / p99"],
      [few, many],
    );
    printTable("A process with an open lobby", ["games", "kB a second from Redis"], [small, large]);
    const rows = [await playBeside(site, redis, run, false), await playBeside(site, redis, run, true)];
    printTable(
      `${GAMES} games in 67 processes. A real game of four takes ${realCommands.toFixed(0)} Redis commands.`,
      [
        "traffic",
        "games a second",
        "results a second",
        "Redis commands a game",
        "Redis, % of a core",
        "Redis, MB",
        "real clients seated",
        "ms to a seat, p50 / p95 / p99",
      ],
      rows,
    );
  } finally {
    standIns.kill();
    redis.disconnect();
    await site.stop();
  }
}

async function redisFigures(
  redis: Redis,
): Promise<{ commands: number; cpuSeconds: number; megabytes: number }> {
  const info = await redis.info();
  const figure = (name: string): number => Number(new RegExp(`^${name}:(.*)$`, "m").exec(info)?.[1]);
  return {
    commands: figure("total_commands_processed"),
    cpuSeconds: figure("used_cpu_sys") + figure("used_cpu_user"),
    megabytes: figure("used_memory") / 2 ** 20,
  };
}

/** Shows that a stand-in's game costs Redis as much as a real one. The count includes the commands of scripts. */
async function commandsOfARealGame({ origin }: SharedSite, redis: Redis): Promise<number> {
  const before = await redisFigures(redis);
  const sessions: MatchSession[] = [];
  while (sessions.length < 4 * SAMPLE_GAMES)
    sessions.push(await new GameServer(origin).joinOrCreate("match", { quick: true, players: 4 }));
  await until(() => sessions.every(({ hasSetOff }) => hasSetOff));
  for (const session of sessions) await session.leave();
  await until(async () => (await redis.hlen("zmeika:listings")) === 0);
  return ((await redisFigures(redis)).commands - before.commands) / SAMPLE_GAMES;
}

async function joinWorld(
  { nodes: [node = ""], meter }: SharedSite,
  run: Run,
  games: number,
): Promise<(string | number)[]> {
  await run(games);
  const client = new GameServer(node);
  const resident = await client.joinOrCreate("world");
  const before = meter?.bytesToClients() ?? NaN;
  const waits = [];
  while (waits.length < WORLD_JOINS) {
    const began = performance.now();
    const visitor = await client.joinOrCreate("world");
    waits.push(performance.now() - began);
    await visitor.leave();
  }
  const bytes = ((meter?.bytesToClients() ?? NaN) - before) / WORLD_JOINS;
  await resident.leave();
  return [games, bytes.toFixed(0), percentiles(spreadOf(waits))];
}

async function watchGames(
  { nodes: [node = ""], meter }: SharedSite,
  run: Run,
  games: number,
): Promise<(string | number)[]> {
  await run(games);
  const leave = await watchLobby(node);
  const before = meter?.bytesToClients() ?? NaN;
  const began = performance.now();
  await run(games, 8);
  const rate = ((meter?.bytesToClients() ?? NaN) - before) / (performance.now() - began);
  await leave();
  return [games, rate.toFixed(1)];
}

/** Real clients press Quick match in pairs, through nginx, for as long as the stand-ins play. */
async function playBeside(
  { origin }: SharedSite,
  redis: Redis,
  run: Run,
  usesDatabase: boolean,
): Promise<(string | number)[]> {
  const waits: number[] = [];
  const press = async (): Promise<MatchSession> => {
    const began = performance.now();
    const session = await new GameServer(origin).joinOrCreate("match", { quick: true });
    waits.push(performance.now() - began);
    return session;
  };
  // The stand-ins open their connections and compile their code first.
  await run(GAMES, 5, usesDatabase);
  const before = await redisFigures(redis);
  const playing = run(GAMES, 20, usesDatabase);
  let tally: Tally | undefined;
  while (!(tally = await Promise.race([playing, sleep(200, undefined)]))) {
    const pair = await Promise.all([press(), press()]);
    await until(() => pair.every(({ isUnderWay }) => isUnderWay));
    await Promise.all(pair.map((session) => session.leave()));
  }
  const after = await redisFigures(redis);
  const { seconds } = tally;
  const cpu = (100 * (after.cpuSeconds - before.cpuSeconds)) / seconds;
  return [
    usesDatabase ? "Redis and Postgres" : "Redis",
    tally.gamesASecond.toFixed(0),
    tally.resultsASecond.toFixed(0),
    ((after.commands - before.commands) / (tally.gamesASecond * seconds)).toFixed(0),
    `${cpu.toFixed(0)} (< 50: ${verdict(cpu < 50)})`,
    after.megabytes.toFixed(0),
    waits.length,
    percentiles(spreadOf(waits)),
  ];
}
