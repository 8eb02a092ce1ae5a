import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { Spread } from "@zmeika/testkit";
import { measure, type Measures } from "./measure.ts";
import { paced, waitFor } from "./pacing.ts";
import { Party, PLAYERS_A_ROOM } from "./party.ts";
import { scrape } from "./server-metrics.ts";
import { LoadTotals } from "./tally.ts";

/** This is not a multiple of the tick rate, so that the rooms' ticks spread evenly, as those of real games do. */
export const ROOMS_A_SECOND = 47;
const ERRORS_UNTIL_GIVING_UP = 20;

export interface LoadPlan {
  readonly origin: string;
  readonly players: number;
  /** The measurement runs for this long at full load, after the ramp-up. */
  readonly seconds: number;
  /** Full load runs for this long before the measurement, so that code is compiled and the heap reaches its size. */
  readonly warmUpSeconds?: number;
  readonly metricsToken?: string | undefined;
  readonly onProgress?: (line: string) => void;
  /** Runs after the measurement, while everybody is still playing. */
  readonly beforeLeaving?: () => Promise<void>;
}

export interface LoadReport extends Measures {
  readonly players: { readonly wanted: number; readonly joined: number; readonly lost: number };
  readonly joinTimeMs: Spread;
  /** This counts how often each error occurred. */
  readonly errors: Readonly<Record<string, number>>;
}

export async function runLoad({
  origin,
  players,
  seconds,
  warmUpSeconds = 0,
  metricsToken,
  ...hooks
}: LoadPlan): Promise<LoadReport> {
  const tally = new LoadTotals();
  const began = performance.now();
  let stage = "joining";
  const progress = setInterval(() => {
    const elapsed = Math.round((performance.now() - began) / 1000);
    hooks.onProgress?.(
      `${elapsed} s, ${stage}: ${tally.connected} of ${players} players, ${tally.errorCount} errors`,
    );
  }, 2000);

  const parties = await rampUp(new Client(origin), players, tally);
  stage = "playing";
  await sleep(warmUpSeconds * 1000);
  const measures = await measure(tally.connected > 0 ? seconds : 0, tally, () =>
    scrape(origin, metricsToken),
  );
  await hooks.beforeLeaving?.();
  stage = "leaving";
  await Promise.all(parties.map((party) => party.leave()));
  clearInterval(progress);

  const joinTimeMs = tally.joinTime.spread;
  return {
    players: { wanted: players, joined: joinTimeMs.count, lost: tally.lost },
    joinTimeMs,
    ...measures,
    errors: Object.fromEntries(tally.errors),
  };
}

async function rampUp(sdk: Client, players: number, tally: LoadTotals): Promise<Party[]> {
  const parties = Array.from({ length: Math.ceil(players / PLAYERS_A_ROOM) }, () => new Party(tally));
  const full: Party[] = [];
  await paced(
    { count: parties.length, perSecond: ROOMS_A_SECOND, atOnce: 20 },
    async (index) => {
      const party = parties[index];
      if (!party) return;
      try {
        await party.enter(sdk, Math.min(PLAYERS_A_ROOM, players - index * PLAYERS_A_ROOM));
        full.push(party);
      } catch (problem) {
        tally.fail(problem);
      }
    },
    () => tally.errorCount >= ERRORS_UNTIL_GIVING_UP,
  );
  const started = await waitFor(() => full.every((party) => party.hasStarted), COUNTDOWN_SECONDS + 10);
  if (!started) tally.fail("A full game did not start");
  return parties;
}
