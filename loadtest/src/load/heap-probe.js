// The server loads this file under `--expose-gc`, and it tells the parent process what the server holds in memory.
// It is plain JavaScript, because the server's threads load it too, and they cannot load TypeScript.
import { matchMaker } from "@colyseus/core";

process.on("message", () => {
  // The second collection frees what the finalisers of the first one released.
  globalThis.gc();
  globalThis.gc();
  process.send({
    rooms: matchMaker.stats.local.roomCount,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
    heapMb: process.memoryUsage().heapUsed / 1e6,
  });
});
