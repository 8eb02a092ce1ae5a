import { monitorEventLoopDelay, performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { Spread } from "@zmeika/testkit";
import { figuresOf, type Sample, type ServerFigures } from "./server-metrics.ts";
import { type LoadTotals, Traffic } from "./tally.ts";

const SCRAPE_SECONDS = 10;
const LOOP_CHECK_MS = 10;
/** Above either limit, the generator's own delays would be a large part of the times that it reports. */
const BUSIEST_SHARE = 0.9;
const LONGEST_LOOP_DELAY_MS = 50;

export interface Measures {
  readonly seconds: number;
  /** These rates are for all players together. */
  readonly perSecond: { readonly messages: number; readonly bytes: number; readonly turns: number };
  readonly skippedTicks: number;
  /** Lateness is measured at the players, relative to the room's most punctual tick. */
  readonly tickLatenessMs: Spread;
  /** This is the time from sending a turn until the room's state shows the turn. */
  readonly turnLatencyMs: Spread;
  readonly server: ServerFigures | null;
  readonly generator: {
    readonly busyPercent: number;
    readonly loopDelayP99Ms: number;
    readonly bottleneck: boolean;
  };
}

/** Watches the server, the players and this process for a while. It ends early once no player is left. */
export async function measure(
  seconds: number,
  tally: LoadTotals,
  scrape: () => Promise<Sample | null>,
): Promise<Measures> {
  const samples = [await scrape()];
  const traffic = (tally.traffic = new Traffic());
  const loopDelay = monitorEventLoopDelay({ resolution: LOOP_CHECK_MS });
  loopDelay.enable();
  const loopUse = performance.eventLoopUtilization();
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  do {
    await sleep(Math.ceil(Math.min(SCRAPE_SECONDS, seconds - elapsed()) * 1000));
    samples.push(await scrape());
  } while (elapsed() < seconds && tally.connected > 0);

  const took = elapsed();
  loopDelay.disable();
  const busy = performance.eventLoopUtilization(loopUse).utilization;
  const loopDelayP99Ms = Math.max(0, loopDelay.percentile(99) / 1e6 - LOOP_CHECK_MS);
  return {
    seconds: took,
    perSecond: {
      messages: traffic.messages / took,
      bytes: traffic.bytes / took,
      turns: traffic.turns / took,
    },
    skippedTicks: traffic.skippedTicks,
    tickLatenessMs: traffic.tickLateness.spread,
    turnLatencyMs: traffic.turnLatency.spread,
    server: figuresOf(samples, took),
    generator: {
      busyPercent: busy * 100,
      loopDelayP99Ms,
      bottleneck: busy > BUSIEST_SHARE || loopDelayP99Ms > LONGEST_LOOP_DELAY_MS,
    },
  };
}
