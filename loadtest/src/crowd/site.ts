import { join } from "node:path";
import {
  type DelayingProxy,
  postgresIn,
  redisIn,
  shippedNginx,
  spawnServer,
  startProxy,
  temporaryFolder,
} from "@zmeika/testkit";
import { RAISED_LIMITS } from "../load/own-server.ts";

export interface Site {
  /** Visitors come here. */
  readonly origin: string;
  /** These are the addresses of the game servers themselves. */
  readonly nodes: readonly string[];
  stop(): Promise<void>;
}

export interface SharedSite extends Site {
  readonly redisUrl: string;
  readonly databaseUrl: string;
  /** This counts what Redis sends to the first game server, if the site was started with `isMetered`. */
  readonly meter: DelayingProxy | undefined;
}

/** Starts a Postgres that writes to disk as usual, and has enough connections for 67 processes. */
export async function startPostgres(): Promise<{ url: string; stop: () => Promise<void> }> {
  const { port, start, stop } = await postgresIn(temporaryFolder(), ["-N", "400"]);
  await start();
  return { url: `postgres://zmeika@127.0.0.1:${port}/postgres`, stop };
}

/** Starts one process with SQLite. `command` is another build's `dist/main.js`. */
export async function startSingleProcess(command?: string): Promise<Site> {
  const flags = [
    ...RAISED_LIMITS,
    "--trust-proxy",
    "loopback",
    "--database",
    join(temporaryFolder(), "zmeika.sqlite"),
  ];
  const server = await spawnServer(flags, {}, command);
  return { origin: server.origin, nodes: [server.origin], stop: () => server.stop().then(() => undefined) };
}

/** Starts two processes behind the shipped nginx, with Redis and Postgres. */
export async function startSharedSite(command?: string, isMetered = false): Promise<SharedSite> {
  const postgres = await startPostgres();
  const redis = await redisIn(temporaryFolder());
  await redis.start();
  const redisUrl = `redis://127.0.0.1:${redis.port}`;
  const meter = isMetered ? await startProxy(redisUrl, { roundTripMs: 0, jitterMs: 0 }) : undefined;
  const servers = await Promise.all(
    [meter?.origin.replace("http", "redis") ?? redisUrl, redisUrl].map((REDIS_URL, index) =>
      spawnServer(
        [...RAISED_LIMITS, "--trust-proxy", "loopback", "--node-name", `game${index + 1}`],
        { REDIS_URL, DATABASE_URL: postgres.url },
        command,
      ),
    ),
  );
  const nodes = servers.map(({ origin }) => origin);
  const nginx = await shippedNginx(temporaryFolder(), nodes);
  await nginx.start();
  return {
    origin: `http://127.0.0.1:${nginx.port}`,
    nodes,
    redisUrl,
    databaseUrl: postgres.url,
    meter,
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
      await Promise.all([nginx.stop(), meter?.close(), redis.stop(), postgres.stop()]);
    },
  };
}
