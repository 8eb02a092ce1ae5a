import { percentiles, printTable } from "@zmeika/testkit";
import { startOwnServer } from "./own-server.ts";
import { runLoad } from "./run-load.ts";

const ALTERNATIONS = 3;
const PLAYERS = 1000;
/** Matches are as short as possible, so that results are stored about ten times as often as in real play. */
const MATCH_SECONDS = 10;

/** Measures tick lateness with and without a database. Set `BENCH_POSTGRES` to a URL to measure that database too. */
export async function reportStoring(): Promise<void> {
  const { BENCH_POSTGRES: url } = process.env;
  const engines = { none: ["--database", "none"], SQLite: [], ...(url && { Postgres: ["--database", url] }) };
  const rows = [];
  for (let round = 0; round < ALTERNATIONS; round++) {
    for (const [engine, flags] of Object.entries(engines)) {
      const own = await startOwnServer([], [...flags, "--duration", String(MATCH_SECONDS)]);
      const { server, tickLatenessMs } = await runLoad({ origin: own.origin, players: PLAYERS, seconds: 26 });
      const [, stored = "?"] =
        /results_total\{outcome="saved"\} (\d+)/.exec(await (await fetch(`${own.origin}/metrics`)).text()) ??
        [];
      await own.stop();
      if (!server) throw new Error("The server gave no metrics.");
      const { p50, p95, p99 } = server.tickLatenessMs;
      rows.push([
        engine,
        stored,
        [p50, p95, p99].join(" / "),
        percentiles(tickLatenessMs),
        server.stalls,
        server.cpuPercent.toFixed(0),
        server.memoryMb.toFixed(0),
      ]);
    }
  }
  printTable(
    `${PLAYERS} players in matches of ${MATCH_SECONDS} s`,
    [
      "database",
      "results stored",
      "lateness at most, ms, p50 / p95 / p99",
      "at the players",
      "stalls",
      "CPU, %",
      "MB",
    ],
    rows,
  );
}
