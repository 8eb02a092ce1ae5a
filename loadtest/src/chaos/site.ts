import { join } from "node:path";
import {
  freePort,
  postgresIn,
  redisIn,
  type ServerProcess,
  shippedNginx,
  spawnServer,
  temporaryFolder,
  until,
} from "@zmeika/testkit";
import { Redis } from "ioredis";
import Sqlite from "libsql";
import { RAISED_LIMITS } from "../load/own-server.ts";

export const ENGINES = ["sqlite", "postgres"] as const;
export type Engine = (typeof ENGINES)[number];

/** With this drain time, a match moves in its first half, and finishes where it is in its second half. */
const FLAGS = [
  ...RAISED_LIMITS,
  ...["--duration", "10", "--drain-seconds", "8", "--max-idle-seconds", "86400"],
  ...["--trust-proxy", "loopback", "--log-level", "info"],
];

/** A node is a game server that can be started again on the same port. */
export class Node {
  readonly origin: string;
  readonly #spawn: () => Promise<ServerProcess>;
  readonly #runs: ServerProcess[] = [];

  constructor(port: number, flags: readonly string[], env: NodeJS.ProcessEnv) {
    this.origin = `http://127.0.0.1:${port}`;
    this.#spawn = () => spawnServer([...FLAGS, ...flags, "--port", String(port)], env);
  }

  /** Returns what all the runs have written. */
  get log(): string {
    return this.#runs.map((run) => run.output()).join("");
  }

  async start(): Promise<void> {
    this.#runs.push(await this.#spawn());
    await until(async () => (await fetch(`${this.origin}/readyz`)).ok, "the server to be ready");
  }

  signal(signal: NodeJS.Signals): void {
    this.#runs.at(-1)?.child.kill(signal);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    this.signal(signal);
    await this.#runs.at(-1)?.exited;
  }
}

export interface Site {
  readonly origin: string;
  readonly nodes: readonly Node[];
  /** This is missing if the site has no Redis. */
  readonly flushRedis?: () => Promise<unknown>;
  /** The database takes no writes until the task is over. */
  withoutDatabase(task: () => Promise<unknown>): Promise<void>;
  stop(): Promise<unknown>;
}

export function startSite(engine: Engine): Promise<Site> {
  return engine === "sqlite" ? startOnSqlite() : startOnPostgres();
}

async function startOnSqlite(): Promise<Site> {
  const file = join(temporaryFolder(), "zmeika.sqlite");
  const node = new Node(await freePort(), [], { DATABASE_URL: file });
  await node.start();
  return {
    origin: node.origin,
    nodes: [node],
    async withoutDatabase(task) {
      const db = new Sqlite(file);
      db.exec("pragma busy_timeout = 5000; begin immediate");
      await task();
      db.exec("rollback");
      db.close();
    },
    stop: () => node.end("SIGKILL"),
  };
}

async function startOnPostgres(): Promise<Site> {
  const postgres = await postgresIn(temporaryFolder());
  const redis = await redisIn(temporaryFolder());
  await Promise.all([postgres.start(), redis.start()]);
  // The processes share this folder, as they do in the Compose file.
  const dataFolder = temporaryFolder();
  const nodes: Node[] = [];
  for (const name of ["game1", "game2"]) {
    const node = new Node(await freePort(), ["--node-name", name], {
      DATABASE_URL: `postgres://zmeika@127.0.0.1:${postgres.port}/postgres`,
      REDIS_URL: `redis://127.0.0.1:${redis.port}`,
      XDG_DATA_HOME: dataFolder,
    });
    nodes.push(node);
  }
  await Promise.all(nodes.map((node) => node.start()));
  const nginx = await shippedNginx(
    temporaryFolder(),
    nodes.map(({ origin }) => origin),
  );
  await nginx.start();
  return {
    origin: `http://127.0.0.1:${nginx.port}`,
    nodes,
    flushRedis() {
      const client = new Redis(redis.port, "127.0.0.1");
      return client.flushall().finally(() => client.disconnect());
    },
    async withoutDatabase(task) {
      await postgres.stop();
      await task();
      await postgres.start();
    },
    async stop() {
      await Promise.all(nodes.map((node) => node.end("SIGKILL")));
      await Promise.all([nginx.stop(), redis.stop(), postgres.stop()]);
    },
  };
}
