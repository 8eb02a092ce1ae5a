import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type AnySession,
  GameServer,
  type LobbyView,
  type MatchOptions,
  type MatchSession,
} from "@zmeika/client";
import { locate, redisIn, shippedNginx, spawnServer, until } from "@zmeika/testkit";

export const REDIS_PASSWORD = "never-in-a-log";

type Deployment = Awaited<ReturnType<typeof deploy>>;

/** Redis, two game servers and nginx, all real and on loopback, for the tests of one `describe`. */
export function useDeployment(): () => Deployment {
  const teardowns: (() => unknown)[] = [];
  let deployment: Deployment;
  before(async () => (deployment = await deploy((teardown) => teardowns.unshift(teardown))));
  after(async () => {
    for (const teardown of teardowns) await teardown();
  });
  return () => deployment;
}

async function deploy(atEnd: (teardown: () => unknown) => void) {
  for (const program of ["redis-server", "nginx", "openssl"]) locate(program);
  const folder = mkdtempSync(join(tmpdir(), "zmeika-"));
  atEnd(() => rmSync(folder, { recursive: true }));

  const redis = await redisIn(folder, ["--requirepass", REDIS_PASSWORD]);
  const { port } = redis;
  atEnd(redis.stop);
  await redis.start();

  async function serve(args: string[], password = REDIS_PASSWORD) {
    const server = await spawnServer(args, { REDIS_URL: `redis://:${password}@127.0.0.1:${port}` });
    atEnd(() => server.stop());
    return { ...server, client: new GameServer(server.origin) };
  }
  const nodes = await Promise.all(
    ["game1", "game2"].map((name) => serve(["--node-name", name, "--trust-proxy", "loopback"])),
  );
  const nginx = await shippedNginx(
    folder,
    nodes.map(({ origin }) => origin),
  );
  atEnd(nginx.stop);
  await nginx.start();

  const origin = `http://127.0.0.1:${nginx.port}`;
  const client = new GameServer(origin);
  const keep = async <Session extends AnySession>(joining: Promise<Session>) => {
    const session = await joining;
    atEnd(() => session.leave());
    return session;
  };
  return {
    redis,
    nodes,
    nginx,
    origin,
    client,
    serve,
    keep,

    /** A waiting game in the chosen process, whose creator bypasses nginx. */
    openOn: (node: number, options?: MatchOptions) => keep(nodes[node].client.create("match", options)),

    /** A running game in the chosen process, with both players behind nginx. */
    async startOn(node: number, options?: MatchOptions) {
      const opener = await nodes[node].client.create("match", { players: 2, ...options });
      const first = await keep(client.resume(opener.ticket));
      const players = [first, await keep(client.join("match", first.id))];
      await until(() => players.every(({ game }) => game.phase === "running"));
      return players;
    },

    /** Returns a reader of the ids that a lobby shows. */
    follow(server: GameServer) {
      let view: LobbyView | undefined;
      atEnd(server.followLobby((latest) => (view = latest)));
      return () => (view?.status === "connected" ? view.games.map(({ id }) => id) : undefined);
    },
  };
}

/** Watches a running match for ticks that never arrive, and for its longest wait between two. */
export function watchTicks(session: MatchSession) {
  const seen = { missed: 0, longestWaitMs: 0 };
  let last = session.game.match.tick;
  let lastAt = performance.now();
  session.on("change", ({ match: { tick } }) => {
    if (tick === last) return;
    seen.missed += tick - last - 1;
    seen.longestWaitMs = Math.max(seen.longestWaitMs, performance.now() - lastAt);
    [last, lastAt] = [tick, performance.now()];
  });
  return seen;
}

/** What became of the connection of each session after `cut`. */
export async function returnAfter(sessions: MatchSession[], cut: () => Promise<void>) {
  const stories = sessions.map((session) => {
    const story: string[] = [];
    session.on("connection", (connection) => story.push(connection));
    return story;
  });
  await cut();
  await until(() => stories.every(({ length }) => length >= 2));
  return stories;
}
