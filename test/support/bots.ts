import { execFileSync } from "node:child_process";

/** A Python program that runs `body` for each view, which it has as `view` and `tick`. */
export function python(body: string, head = ""): string {
  const indented = body.replaceAll(/^/gm, "    ");
  return `import json, os, subprocess, sys, time\n${head}\nfor line in sys.stdin:\n    view = json.loads(line); tick = view["tick"]\n${indented}\n`;
}

export function isRunning(pid: number): boolean {
  try {
    // One that has ended and is not yet reaped still takes signals.
    return !/^\s*Z/.test(execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }));
  } catch {
    return false;
  }
}
