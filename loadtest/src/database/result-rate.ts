import { setTimeout as sleep } from "node:timers/promises";
import { archiveOn, openDatabase } from "@zmeika/server/measuring";
import { percentiles, printTable, spreadOf, startProxy, until, verdict } from "@zmeika/testkit";
import { RatedResults } from "./rated-results.ts";

const ROUND_TRIP_MS = 5;
const TARGET = 200;
const RESULTS = 2500;
/** There are so few players that two processes often need the same one at once. */
const PLAYERS = 5000;
/** One result in this many is also handed to a second process, as after an answer that was lost. */
const REPEATED_SHARE = 20;
const TRIALS = [
  { processes: 1, perSecond: 250 },
  { processes: 1, perSecond: Infinity },
  { processes: 67, perSecond: 250 },
];

/**
 * Measures how many rated results a second reach a Postgres on loopback through a delay. It adds players and matches
 * to that database, and throws unless each result is stored and rated exactly once.
 */
export async function reportResultRate(url: string): Promise<void> {
  const db = await openDatabase(url);
  const proxy = await startProxy(url, { roundTripMs: ROUND_TRIP_MS, jitterMs: 0 });
  try {
    const results = await RatedResults.among(db, PLAYERS);
    const distant = Object.assign(new URL(url), { host: new URL(proxy.origin).host }).href;
    const rows = [];
    for (const { processes, perSecond } of TRIALS) {
      const { rate, waits } = await measure(distant, results, processes, perSecond);
      await results.verify();
      rows.push([
        processes,
        Number.isFinite(perSecond) ? perSecond : "all at once",
        rate.toFixed(0),
        percentiles(spreadOf(waits)),
        verdict(rate >= TARGET),
      ]);
    }
    printTable(
      `Rated results of four players, with Postgres ${ROUND_TRIP_MS} ms away, each stored and rated exactly once`,
      ["processes", "offered a second", "stored a second", "ms until stored, p50 / p95 / p99", `≥ ${TARGET}`],
      rows,
    );
  } finally {
    await Promise.all([db.destroy(), proxy.close()]);
  }
}

/** Each process is a server's `Archive` with its own pool of connections. */
async function measure(
  url: string,
  results: RatedResults,
  processes: number,
  perSecond: number,
): Promise<{ rate: number; waits: number[] }> {
  const offeredAt = new Map<string, number>();
  const waits: number[] = [];
  const onSaved = (ids: readonly string[]): void => {
    for (const id of ids) {
      const since = offeredAt.get(id);
      if (offeredAt.delete(id)) waits.push(performance.now() - (since ?? 0));
    }
  };
  const pools = [];
  while (pools.length < processes) pools.push(await openDatabase(url));
  const archives = pools.map((pool) => archiveOn(pool, onSaved));
  // Each archive begins with a look for expired data. A result before that has ended would open a second connection.
  await sleep(processes * 10 * ROUND_TRIP_MS);

  const began = performance.now();
  for (let count = 0; count < RESULTS; count++) {
    const earlyMs = began + (count * 1000) / perSecond - performance.now();
    if (earlyMs > 1) await sleep(earlyMs);
    const record = results.next();
    offeredAt.set(record.id, performance.now());
    archives[count % processes]?.keep(record);
    if (processes > 1 && count % REPEATED_SHARE === 0) archives[(count + 7) % processes]?.keep(record);
  }
  await until(() => archives.every(({ waiting }) => waiting === 0), "the results to be stored");
  const rate = (1000 * waits.length) / (performance.now() - began);
  await Promise.all(archives.map((archive) => archive.close()));
  await Promise.all(pools.map((pool) => pool.destroy()));
  return { rate, waits };
}
