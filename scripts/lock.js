import { rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";

const BEAT_MS = 500;
/** A lock that nobody has touched for this long was left by a process that was interrupted. */
const STALE_MS = 3000;
const HEARTBEAT = `
  const { utimesSync } = require("node:fs");
  const { workerData } = require("node:worker_threads");
  setInterval(() => utimesSync(workerData, new Date(), new Date()), ${BEAT_MS});
`;

/** Runs `work` while no other process does. It cannot use a library: it guards their installation. */
export async function withLock(path, work) {
  for (let tries = 0; !take(path); tries++) {
    if (tries === 10) console.error("Waiting for another zmeika command to finish setting up…");
    await sleep(100);
  }
  // On a thread of its own, since the work blocks this one.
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
