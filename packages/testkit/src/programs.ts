import type { SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { delimiter, resolve } from "node:path";
import { type RunningProcess, runProgram } from "./processes.ts";
import { until } from "./until.ts";

/** Debian keeps nginx in /usr/sbin, which is only on root's PATH. */
export function findProgram(program: string, elsewhere: readonly string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...elsewhere];
  return folders.map((folder) => resolve(folder, program)).find((candidate) => existsSync(candidate));
}

export function locate(program: string, elsewhere: readonly string[] = []): string {
  const path = findProgram(program, elsewhere);
  if (!path) throw new Error(`This needs ${program}. On Debian: apt-get install ${program}`);
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

export interface Daemon {
  readonly start: () => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** Manages a program that serves on a loopback port and can be restarted. */
export function daemon(
  program: string,
  args: readonly string[],
  port: number,
  options: SpawnOptions = {},
): Daemon {
  let running: RunningProcess | undefined;
  return {
    async start() {
      // SIGKILL would leave nginx's workers running, so this uses SIGTERM.
      running = runProgram(locate(program), args, { killSignal: "SIGTERM", ...options });
      const { child, output } = running;
      await until(() => {
        if (child.exitCode !== null) throw new Error(`${program} stopped: ${output()}`);
        return isListening(port);
      }, `${program} to listen`);
    },
    async stop() {
      await running?.stop();
    },
  };
}
