import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Runs `work` while no other process does. It cannot use a library: it guards their installation. */
export async function withLock(path, work) {
  while (!take(path)) await sleep(100);
  try {
    await work();
  } finally {
    rmSync(path, { force: true });
  }
}

function take(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
  try {
    process.kill(Number(readFileSync(path, "utf8")), 0);
  } catch (error) {
    // Its holder was interrupted.
    if (error.code === "ESRCH") rmSync(path, { force: true });
  }
  return false;
}
