// Measures what one address does to a bystander, with each route of a default server in turn. The arguments choose
// loads by a part of their names. `--database` takes the URL of an empty Postgres database.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Room } from "@colyseus/sdk";
import {
  listRoutes,
  printMachine,
  printTable,
  spawnMeasuredServer,
  temporaryFolder,
  verdict,
} from "@zmeika/testkit";
import type { BystanderReport } from "./bystander.ts";
import { Failure, leave, PASSWORD } from "./caller.ts";
import type { Load } from "./load.ts";
import { LOADS } from "./loads.ts";
import { Site } from "./site.ts";
import { type Trial, TRIALS } from "./trials.ts";

/** A route gets this many requests at a time, for this long or until the server refuses the address. */
const AT_ONCE = 16;
const ROUTE_MS = 500;
const TOO_MANY = 429;
const MOST_MS = { gap: 150, join: 500, read: 1500 };

type Pace = (step: (count: number) => Promise<boolean>) => Promise<unknown>;

const { values, positionals } = parseArgs({
  options: { database: { type: "string" } },
  allowPositionals: true,
});
const unknown = (await listRoutes()).filter((route) => !(route in LOADS));
if (unknown.length > 0)
  throw new Error(`Add a load for each of these routes to loads.ts: ${unknown.join(", ")}`);
const chosen = [
  ...Object.entries(TRIALS).map(([name, trial]) => ({ name, load: trial.load, pace: atFixedRate(trial) })),
  ...Object.entries(LOADS).map(([name, load]) => ({ name, load, pace: atFullSpeed })),
].filter(({ name }) => positionals.length === 0 || positionals.some((part) => name.includes(part)));
if (chosen.length === 0) throw new Error("No load has such a name.");

printMachine();
const database = values.database ?? join(temporaryFolder(), "zmeika.sqlite");
process.env.MONITOR_PASSWORD = PASSWORD;
const server = await spawnMeasuredServer([
  "--trust-proxy",
  "loopback",
  "--metrics-token",
  PASSWORD,
  "--database",
  database,
]);
const site = new Site(server.origin, database);
const players = [await site.caller().claim(), await site.caller().claim()];
const bystander = fork(new URL("bystander.ts", import.meta.url), [server.origin, JSON.stringify(players)]);
const rows: (string | number)[][] = [];
try {
  await Promise.all([bystanderSays(), site.veteran()]);
  for (const { name, load, pace } of chosen) rows.push([name, ...(await measure(load, pace))]);
} finally {
  printTable(
    `A bystander beside one address (gap ≤ ${MOST_MS.gap} ms at 33 ms a tick, join ≤ ${MOST_MS.join} ms, read ≤ ${MOST_MS.read} ms)`,
    [
      "the address",
      "done / refused",
      "longest gap, ms",
      "join, ms",
      "read, ms",
      "duels named and rated",
      "target",
    ],
    rows,
  );
  if (bystander.connected) bystander.disconnect();
  await site.close();
  await server.stop();
}

async function bystanderSays(): Promise<BystanderReport> {
  return (await once(bystander, "message", { signal: AbortSignal.timeout(30_000) }))[0] as BystanderReport;
}

function atFullSpeed(step: Parameters<Pace>[0]): Promise<unknown> {
  const end = performance.now() + ROUTE_MS;
  let count = 0;
  const lane = async (): Promise<void> => {
    while ((await step(count++)) && performance.now() < end);
  };
  return Promise.all(Array.from({ length: AT_ONCE }, lane));
}

function atFixedRate({ steps, perSecond }: Trial): Pace {
  return (step) =>
    Promise.all(
      Array.from({ length: steps }, (_, count) => sleep((1000 * count) / perSecond).then(() => step(count))),
    );
}

async function measure(load: Load, pace: Pace): Promise<(string | number)[]> {
  const kept: Room[] = [];
  const step = await load(site.caller(), site, kept);
  const failures: Failure[] = [];
  let done = 0;
  bystander.send("start");
  await pace(async (count) => {
    try {
      await step(count);
      done++;
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failures.push(error);
      return error.status !== TOO_MANY;
    }
  });
  bystander.send("end");
  const { longestGapMs, slowestJoinMs, slowestReadMs, duels, properDuels } = await bystanderSays();
  await Promise.all(kept.map(leave));
  // A load proves nothing if the server has refused all of it, and no load may make the server fail.
  const fault = done === 0 ? failures[0] : failures.find(({ status }) => status >= 500);
  const isMet =
    !fault &&
    longestGapMs > 0 &&
    longestGapMs <= MOST_MS.gap &&
    slowestJoinMs <= MOST_MS.join &&
    slowestReadMs <= MOST_MS.read &&
    properDuels === duels;
  if (!isMet) process.exitCode = 1;
  return [
    `${done} / ${failures.length}`,
    ...[longestGapMs, slowestJoinMs, slowestReadMs].map(Math.round),
    `${properDuels} of ${duels}`,
    verdict(isMet) + (fault ? `: ${fault.message}` : ""),
  ];
}
