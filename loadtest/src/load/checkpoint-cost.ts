import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  percentiles,
  printTable,
  quantile,
  type ServerProcess,
  temporaryFolder,
  verdict,
} from "@zmeika/testkit";
import type { BystanderReport } from "../abuse/bystander.ts";
import { startOwnServer } from "./own-server.ts";
import { PLAYERS_A_ROOM } from "./party.ts";
import { type LoadReport, runLoad } from "./run-load.ts";
import { scrape } from "./server-metrics.ts";

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 2000);
const ALTERNATIONS = Number(process.env.BENCH_ROUNDS ?? 3);
/** A full garbage collection comes about every half minute, and would decide the result of a shorter run. */
const SECONDS = 60;
const MOST_CPU_RATIO = 1.1;
const RESTORING_LIMIT_MS = 60_000;

/** Compares a server that has checkpoints with one that has none. No match ends, so neither stores a result. */
export async function reportCheckpoints(): Promise<void> {
  const runs: Record<"without" | "with", LoadReport>[] = [];
  const takeovers: (string | number)[][] = [];
  while (runs.length < ALTERNATIONS) {
    const file = join(temporaryFolder(), "zmeika.sqlite");
    runs.push({
      without: await play("none"),
      with: await play(file, async (server) => void takeovers.push(await takeOver(server, file))),
    });
  }
  const cpuOf = ({ server }: LoadReport): number => server?.cpuPercent ?? NaN;
  const ratio = quantile(
    runs.map((run) => cpuOf(run.with) / cpuOf(run.without)),
    0.5,
  );
  printTable(
    `${PLAYERS} players, median: ${ratio.toFixed(2)} × the CPU with checkpoints ` +
      `(≤ ${MOST_CPU_RATIO}: ${verdict(ratio <= MOST_CPU_RATIO)}). Times are in ms, p50 / p95 / p99`,
    ["checkpoints", "CPU, %", "tick lateness, at most", "at the players", "turn latency", "stalls"],
    runs.flatMap((run) =>
      Object.entries(run).map(([name, report]) => [
        name,
        cpuOf(report).toFixed(1),
        Object.values(report.server?.tickLatenessMs ?? {}).join(" / "),
        percentiles(report.tickLatenessMs),
        percentiles(report.turnLatencyMs),
        report.server?.stalls ?? "?",
      ]),
    ),
  );
  printTable(
    `A process restores ${PLAYERS / PLAYERS_A_ROOM} games beside a bystander's match`,
    ["from the kill to the last game, s", "bystander's p99 lateness, ms", "longest, ms"],
    takeovers,
  );
}

async function play(database: string, then?: (server: ServerProcess) => Promise<void>): Promise<LoadReport> {
  const server = await startOwnServer([], ["--database", database, "--duration", "600"]);
  const report = await runLoad({
    origin: server.origin,
    players: PLAYERS,
    seconds: SECONDS,
    warmUpSeconds: 3,
    beforeLeaving: async () => then?.(server),
  });
  await server.stop();
  if (report.players.joined < PLAYERS) throw new Error(JSON.stringify(report.errors));
  return report;
}

async function takeOver(victim: ServerProcess, database: string): Promise<string[]> {
  const heir = await startOwnServer([], ["--database", database, "--log-level", "error"]);
  const bystander = fork(new URL("../abuse/bystander.ts", import.meta.url), [heir.origin]);
  const answer = async (): Promise<BystanderReport> =>
    (await once(bystander, "message"))[0] as BystanderReport;
  try {
    await answer();
    victim.child.kill("SIGKILL");
    const killedAt = performance.now();
    // The players' sockets close first, and that work is not the heir's.
    await sleep(2000);
    bystander.send("start");
    await answer();
    while (((await scrape(heir.origin))?.get("zmeika_rooms") ?? 0) <= PLAYERS / PLAYERS_A_ROOM) {
      if (performance.now() > killedAt + RESTORING_LIMIT_MS) throw new Error("Some games were not restored.");
      await sleep(500);
    }
    const seconds = (performance.now() - killedAt) / 1000;
    // The first batch after the restoring belongs to its cost.
    await sleep(1500);
    bystander.send("end");
    const { p99LateMs, mostLateMs } = await answer();
    return [seconds, p99LateMs, mostLateMs].map((value) => value.toFixed(1));
  } finally {
    bystander.disconnect();
    await heir.stop();
  }
}
