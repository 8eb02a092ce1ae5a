import { Agent, get } from "node:http";
import { GameServer } from "@zmeika/client";
import { printTable, spawnMeasuredServer, until, verdict } from "@zmeika/testkit";
import { drawBlind, meteredPage } from "@zmeika/testkit/browser";
import type { Browser } from "playwright-core";
import { figuresOf, scrape } from "../load/server-metrics.ts";
import { runStarter } from "./workshop.ts";

/** These are a usual class and the largest one. */
const CLASS_SIZES = [25, 60];
const GAMES = 5;
/** A browser opens this many connections to a server. */
const CONNECTIONS = 6;

/** Lists what a browser with an empty cache fetches until it has run a bot in each language. */
async function pathsOfOneVisit(browser: Browser): Promise<string[]> {
  const server = await spawnMeasuredServer();
  const page = await meteredPage(browser, "low", 1280, 720);
  const paths = new Set<string>();
  page.on("request", (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === "http:" && request.method() === "GET") paths.add(pathname);
  });
  try {
    await page.goto(`${server.origin}/#/workshop`);
    await drawBlind(page, true);
    for (const language of ["Python", "JavaScript"]) await runStarter(page, language);
    return [...paths];
  } finally {
    await Promise.all([page.close(), server.stop()]);
  }
}

/** Resolves with the number of bytes, or with null if the server refuses. A replay has no key, so 403 is an answer. */
function download(url: string, agent: Agent): Promise<number | null> {
  return new Promise((resolve) => {
    get(url, { agent, headers: { "accept-encoding": "gzip" } }, (response) => {
      let bytes = 0;
      response
        .on("data", (chunk: Buffer) => (bytes += chunk.length))
        .on("close", () =>
          resolve(response.complete && [200, 403].includes(response.statusCode ?? 0) ? bytes : null),
        );
    }).on("error", () => resolve(null));
  });
}

/** So many browsers would starve the server of this machine's cores, so their requests are replayed. */
export async function reportWorkshopCrowd(browser: Browser): Promise<void> {
  const paths = await pathsOfOneVisit(browser);
  for (const pupils of CLASS_SIZES) await reportCrowd(paths, pupils);
}

async function reportCrowd(paths: readonly string[], pupils: number): Promise<void> {
  const server = await spawnMeasuredServer();
  const agents = Array.from(
    { length: pupils },
    () => new Agent({ keepAlive: true, maxSockets: CONNECTIONS }),
  );
  try {
    const games = await Promise.all(
      Array.from({ length: GAMES }, () => new GameServer(server.origin).create("match", { bots: "normal" })),
    );
    await until(() => games.every(({ game }) => game.match.tick > 8));
    const [before, began] = [await scrape(server.origin), performance.now()];
    const sizes = await Promise.all(
      agents.flatMap((agent) => paths.map((path) => download(server.origin + path, agent))),
    );
    const seconds = (performance.now() - began) / 1000;
    const figures = figuresOf([before, await scrape(server.origin)], seconds);
    await Promise.all(games.map((game) => game.leave()));
    const refused = sizes.filter((size) => size === null).length;
    printTable(
      `${pupils} pupils at one address open the workshop during ${GAMES} games`,
      ["requests each", "MB each", "all served in, s", "refused", "tick lateness p99, ms", "late games"],
      [
        [
          paths.length,
          (sizes.reduce<number>((sum, size) => sum + (size ?? 0), 0) / pupils / 1e6).toFixed(1),
          seconds.toFixed(1),
          `${refused} (0: ${verdict(refused === 0)})`,
          figures?.tickLatenessMs.p99 ?? NaN,
          `${figures?.stalls} (0: ${verdict(figures?.stalls === 0)})`,
        ],
      ],
    );
  } finally {
    for (const agent of agents) agent.destroy();
    await server.stop();
  }
}
