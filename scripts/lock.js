import { rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";

const BEAT_MS = 500;
/** A lock that has not been updated for this long was left by an interrupted process. */
const STALE_MS = 3000;
const HEARTBEAT = `
  const { utimesSync } = require("node:fs");
  const { workerData } = require("node:worker_threads");
  setInterval(() => utimesSync(workerData, new Date(), new Date()), ${BEAT_MS});
`;

/**
 * Runs `work` while no other process does. No library can do this, because the lock guards the installation of
 * libraries.
 */
export async function withLock(path, work) {
  for (let tries = 0; !take(path); tries++) {
    if (tries === 10) console.error("Waiting for another zmeika command to finish setting up…");
    await sleep(100);
  }
  // The heartbeat needs its own thread, because the work blocks this one.
  const heartbeat = new Worker(HEARTBEAT, { eval: true, execArgv: [], workerData: path });
  try {
    await work();
  } finally {
    await heartbeat.terminate();
    rmSync(path, { force: true });
  }
}

function take(path) {
  try {
    writeFileSync(path, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (Math.abs(Date.now() - touched) > STALE_MS) rmSync(path, { force: true });
  return false;
}
