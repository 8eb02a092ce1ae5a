import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { startOwnServer } from "./own-server.ts";
import { paced, waitFor } from "./pacing.ts";
import { Party } from "./party.ts";
import { LoadTotals } from "./tally.ts";

/** Compiled code and caches grow during these games, which is not a leak. */
const WARM_UP_GAMES = 500;
/** Idle HTTP connections and the timers of closing sockets take this long to go. */
const SETTLE_MS = 6000;

/** `heap-probe.js` answers with these figures. */
export interface Holdings {
  readonly rooms: number;
  readonly timers: number;
  readonly heapMb: number;
}

export interface Churn {
  readonly before: Holdings;
  readonly after: Holdings;
  readonly errors: number;
}

/** Creates one-player games. Each player waits for the countdown, plays the first tick and leaves. */
export async function churn(games: number): Promise<Churn> {
  const probe = new URL("heap-probe.js", import.meta.url).href;
  const server = await startOwnServer(["--expose-gc", "--import", probe]);
  const sdk = new Client(server.origin);
  const tally = new LoadTotals();
  const play = async (): Promise<void> => {
    const party = new Party(tally);
    await party.enter(sdk, 1);
    if (!(await waitFor(() => party.hasStarted, 15))) tally.fail("A game did not start");
    await party.leave();
  };
  const holdingsAfter = async (count: number): Promise<Holdings> => {
    await paced({ count, perSecond: 200, atOnce: 700 }, play);
    await sleep(SETTLE_MS);
    return new Promise((resolve) => server.child.once("message", resolve).send("ask"));
  };
  const before = await holdingsAfter(WARM_UP_GAMES);
  const after = await holdingsAfter(games);
  await server.stop();
  return { before, after, errors: tally.errorCount };
}
