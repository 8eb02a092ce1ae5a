import { type ChildProcess, execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { LIMITS, MB } from "./access.ts";

const CHECK_MS = process.platform === "linux" ? 100 : 500;
/**
 * This many busy threads of a bot keep their priority, which is enough for Node or Java with their helper threads. The
 * others get the lowest priority, so that they cannot make a rival late.
 */
const FAIR_THREADS = 3;
const MEMORY = /^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+) kB/gm;

const TOO_MUCH_MEMORY = `it used more than ${LIMITS.memory / MB} MB of memory`;
const TOO_MANY_THREADS = `it started more than ${LIMITS.threads} processes or threads`;

/** Watches all the processes of a sandbox together, because the system's own limits count each process alone. */
export function watchUsage(child: ChildProcess, onExcess: (fault: string) => void): void {
  const { pid } = child;
  if (pid === undefined) return;
  const check = process.platform === "linux" ? checkOnLinux : checkOnMac;
  const timer = setInterval(() => check(pid, onExcess), CHECK_MS).unref();
  child.once("exit", () => clearInterval(timer));
}

function checkOnLinux(root: number, onExcess: (fault: string) => void): void {
  const processes = [String(root)];
  const busy: number[] = [];
  let threads = 0;
  let bytes = 0;
  for (const pid of processes) {
    let kilobytes = 0;
    for (const thread of unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      if (++threads > LIMITS.threads) {
        onExcess(TOO_MANY_THREADS);
        return;
      }
      const read = (name: string): string =>
        unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/${name}`, "latin1")) ?? "";
      const status = read("status");
      // Threads share their memory, but a thread that has ended shows none.
      kilobytes ||= [...status.matchAll(MEMORY)].reduce((sum, [, size]) => sum + Number(size), 0);
      if (/^State:\s*R/m.test(status)) busy.push(Number(thread));
      processes.push(...(read("children").match(/\d+/g) ?? []));
    }
    bytes += kilobytes * 1024;
  }
  if (bytes > LIMITS.memory) onExcess(TOO_MUCH_MEMORY);
  for (const thread of busy.slice(FAIR_THREADS))
    unlessGone(() => setPriority(thread, constants.priority.PRIORITY_LOW));
}

/** On macOS, a bot has only one process. The process group also holds the children of a compiler. */
function checkOnMac(group: number, onExcess: (fault: string) => void): void {
  execFile("/bin/ps", ["-o", "rss=", "-g", String(group)], (_error, sizes) => {
    const kilobytes = sizes.split("\n").reduce((sum, size) => sum + Number(size), 0);
    if (kilobytes * 1024 > LIMITS.memory) onExcess(TOO_MUCH_MEMORY);
  });
}

/** A process can end while it is being read. */
function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
