import { percentiles, printTable } from "@zmeika/testkit";
import type { LoadReport } from "./run-load.ts";
import type { ServerFigures } from "./server-metrics.ts";

export function printLoad(report: LoadReport): void {
  const { players, perSecond, generator, errors } = report;
  const each = (total: number): number => total / Math.max(1, players.joined);
  printTable(
    `${players.wanted} players for ${report.seconds.toFixed(0)} s (times in ms, p50 / p95 / p99)`,
    ["measure", "value"],
    [
      ["players joined, lost", `${players.joined}, ${players.lost}`],
      ["join time", percentiles(report.joinTimeMs)],
      ["turn latency", percentiles(report.turnLatencyMs)],
      ["tick lateness at the players", percentiles(report.tickLatenessMs)],
      ["skipped ticks", report.skippedTicks],
      ["turns a second from each player", each(perSecond.turns).toFixed(1)],
      [
        "messages, bytes a second to each player",
        `${each(perSecond.messages).toFixed(1)}, ${each(perSecond.bytes).toFixed(0)}`,
      ],
      ...serverRows(report.server),
      [
        "generator busy, its p99 delay",
        `${generator.busyPercent.toFixed(0)} %, ${generator.loopDelayP99Ms.toFixed(0)}`,
      ],
      ["errors", Object.values(errors).reduce((sum, count) => sum + count, 0)],
    ],
  );
  for (const [message, count] of Object.entries(errors)) console.log(`\n${count} × ${message}`);
  if (generator.bottleneck) {
    console.log(
      "\nThe generator was the bottleneck, so the players' times include its own delay. Give it a core or a machine of its own.",
    );
  }
}

function serverRows(server: ServerFigures | null): string[][] {
  if (!server) return [["server", "its /metrics did not answer; another computer's needs --metrics-token"]];
  const { p50, p95, p99 } = server.tickLatenessMs;
  return [
    ["tick lateness at the server, at most", [p50, p95, p99].join(" / ")],
    ["ticks late by more than a tick", String(server.stalls)],
    ["server CPU", `${server.cpuPercent.toFixed(0)} % of a core`],
    ["server memory", `${server.memoryMb.toFixed(0)} MB`],
  ];
}
