import { join } from "node:path";
import type { AnySession } from "@zmeika/client";
import { seededPlacer } from "@zmeika/rules";
import type { RunningServer } from "@zmeika/server";
import { freePort, HandClock } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";
import { useFolders } from "./folders.ts";

/** Gives each test a server that it can stop, and then start again on the same port and SQLite file. */
export function useRestartingServer() {
  const folder = useFolders();
  const sessions: AnySession[] = [];
  const site = {
    server: null as RunningServer,
    clock: null as HandClock,
    config: null as { database: string; waitingFolder: string; port: number },
    start: async (onMatchMade = () => {}) => {
      site.clock = new HandClock();
      const newPlacer = () => (onMatchMade(), seededPlacer(1));
      site.server = await startLocalServer(site.config, { clock: site.clock, newPlacer });
    },
    keep: async <Session extends AnySession>(joining: Promise<Session>) => {
      sessions.push(await joining);
      return joining;
    },
  };
  beforeEach(async () => {
    const database = join(folder({}), "zmeika.sqlite");
    site.config = { database, waitingFolder: `${database}-waiting`, port: await freePort() };
    await site.start();
  });
  afterEach(async () => {
    await Promise.all(sessions.splice(0).map((session) => session.leave()));
    await site.server.stop();
  });
  return site;
}
