import { createHistogram } from "node:perf_hooks";
import type { Spread } from "@zmeika/testkit";

/** Records durations in a fixed amount of memory, however long the run is. */
export class Timings {
  readonly #microseconds = createHistogram();

  add(ms: number): void {
    this.#microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  get spread(): Spread {
    const { count } = this.#microseconds;
    const at = (percent: number): number => (count > 0 ? this.#microseconds.percentile(percent) / 1000 : NaN);
    return { count, p50: at(50), p95: at(95), p99: at(99) };
  }
}

/** Counts what the players saw during one part of a run. The bytes do not include WebSocket framing. */
export class Traffic {
  messages = 0;
  bytes = 0;
  turns = 0;
  /** This counts the ticks that a room's state skipped. */
  skippedTicks = 0;
  readonly tickLateness = new Timings();
  readonly turnLatency = new Timings();
}

/** All players of a run share these totals. */
export class LoadTotals {
  connected = 0;
  lost = 0;
  traffic = new Traffic();
  readonly joinTime = new Timings();
  readonly errors = new Map<string, number>();

  fail(problem: unknown): void {
    const message = problem instanceof Error ? problem.message : String(problem);
    this.errors.set(message, (this.errors.get(message) ?? 0) + 1);
  }

  get errorCount(): number {
    return [...this.errors.values()].reduce((sum, count) => sum + count, 0);
  }
}
