// Loaded into the server under `--expose-gc`. Answers its parent with what the process holds.
import { matchMaker } from "@colyseus/core";

export interface Holdings {
  readonly rooms: number;
  readonly timers: number;
  readonly heapMb: number;
}

process.on("message", () => {
  // The second collection takes what the first one's finalizers let go.
  gc?.();
  gc?.();
  process.send?.({
    rooms: matchMaker.stats.local.roomCount,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
    heapMb: process.memoryUsage().heapUsed / 1e6,
  } satisfies Holdings);
});
