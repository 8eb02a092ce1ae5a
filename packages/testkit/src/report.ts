import { cpus } from "node:os";
import type { Spread } from "./statistics.ts";

export function printMachine(): void {
  console.log(
    `Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model ?? "unknown"} (${process.arch})`,
  );
}

/** Prints the table in Markdown, ready for the docs. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export function percentiles({ p50, p95, p99 }: Spread): string {
  return [p50, p95, p99].map((value) => value.toFixed(Math.abs(p50) < 5 ? 2 : 0)).join(" / ");
}

export function verdict(met: boolean): string {
  return met ? "met" : "MISSED";
}
