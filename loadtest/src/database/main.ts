// Measures how fast a large database answers. Give the URL of an empty Postgres database to measure that too.
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { seededRandom } from "@zmeika/rules";
import {
  percentiles,
  printMachine,
  printTable,
  spawnMeasuredServer,
  spreadOf,
  temporaryFolder,
  verdict,
} from "@zmeika/testkit";
import { fill, MATCHES, nameOf, PLAYERS } from "./fill.ts";

const REQUESTS = 300;
const MOST_MS = 50;

async function measure(engine: string, location: string): Promise<void> {
  const start = (): ReturnType<typeof spawnMeasuredServer> =>
    spawnMeasuredServer(["--database", location, "--max-requests-per-minute", "1000000"]);
  const migrating = await start();
  const { players } = await new GameServer(migrating.origin).api.ladder();
  await migrating.stop();
  if (players.length > 0) throw new Error("That database is not empty.");
  await fill(location);

  const server = await start();
  const { api } = new GameServer(server.origin);
  const random = seededRandom(1);
  const anybody = (): string => nameOf(1 + random.below(PLAYERS));
  /** Each call asks for the next page. */
  const paging = (ask: (next?: string) => Promise<{ next: string | null }>): (() => Promise<unknown>) => {
    let next: string | undefined;
    return async () => (next = (await ask(next)).next ?? undefined);
  };
  const requests: Record<string, () => Promise<unknown>> = {
    "the ladder, page after page": paging((next) => api.ladder({ kind: "people", next })),
    "the month's ladder of bots": paging((next) => api.ladder({ kind: "bots", period: "month", next })),
    "the table of records": () => api.records(),
    "a profile": () => api.profile(anybody()),
    "the busiest player's profile": () => api.profile(nameOf(1)),
    "a history": () => api.history(anybody()),
    "the busiest player's history, page after page": paging((next) => api.history(nameOf(1), next)),
  };
  const rows = [];
  for (const [what, ask] of Object.entries(requests)) {
    const times = [];
    while (times.length < REQUESTS) {
      const began = performance.now();
      await ask();
      times.push(performance.now() - began);
    }
    const spread = spreadOf(times);
    rows.push([what, percentiles(spread), verdict(spread.p95 <= MOST_MS)]);
  }
  await server.stop();
  printTable(
    `${engine}, with ${PLAYERS} players and ${MATCHES} matches`,
    ["request", "ms, p50 / p95 / p99", `p95 ≤ ${MOST_MS}`],
    rows,
  );
}

const [postgres] = process.argv.slice(2);
printMachine();
await measure("SQLite", join(temporaryFolder(), "large.sqlite"));
if (postgres) await measure("Postgres", postgres);
