import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../bin/zmeika.js", import.meta.url));

/** Servers are measured as they run by default, with a database, which must not be the user's own. */
export const DATA = mkdtempSync(join(tmpdir(), "zmeika-"));
process.once("exit", () => rmSync(DATA, { recursive: true, force: true }));

export interface ChildServer {
  readonly origin: string;
  readonly pid: number;
  /** The answer of a probe that was loaded into the process. */
  ask(): Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts Node with these arguments, and waits for it to print its address. It ends with this process at the latest. */
async function startChild(args: readonly string[]): Promise<ChildServer> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const { stdout } = child as ChildProcessByStdio<null, Readable, null>;
  const exited = once(child, "exit");
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  for await (const line of createInterface(stdout)) {
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!origin) continue;
    stdout.resume();
    return {
      origin,
      pid: child.pid ?? 0,
      ask: () => new Promise((resolve) => child.once("message", resolve).send("ask")),
      async stop() {
        process.off("exit", kill);
        child.kill("SIGINT");
        await exited;
      },
    };
  }
  throw new Error(`The server did not start: node ${args.join(" ")}`);
}

export function startZmeika(...flags: string[]): Promise<ChildServer> {
  return startZmeikaWith([], flags);
}

export function startZmeikaWith(
  nodeFlags: readonly string[],
  flags: readonly string[],
): Promise<ChildServer> {
  return startChild([
    ...nodeFlags,
    COMMAND,
    "serve",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--log-level",
    "warn",
    "--database",
    join(mkdtempSync(join(DATA, "server-")), "zmeika.sqlite"),
    ...flags,
  ]);
}

/** One of the servers that Zmeika is compared with. */
export function startBaseline(script: URL): Promise<ChildServer> {
  return startChild(["--import", "tsx", fileURLToPath(script)]);
}
