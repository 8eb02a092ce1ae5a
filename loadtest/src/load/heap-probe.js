// Loaded into the server under `--expose-gc`. Answers its parent with what the process holds.
// It is plain JavaScript, because the server's threads load it too, and they cannot load TypeScript.
import { matchMaker } from "@colyseus/core";

process.on("message", () => {
  // The second collection takes what the first one's finalizers let go.
  globalThis.gc();
  globalThis.gc();
  process.send({
    rooms: matchMaker.stats.local.roomCount,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
    heapMb: process.memoryUsage().heapUsed / 1e6,
  });
});
