import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { delimiter, resolve } from "node:path";
import { until } from "../support/until.ts";

/** Debian keeps nginx in /usr/sbin, which only root has on its path. */
export function locate(program: string, elsewhere: string[] = []): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...elsewhere];
  const path = folders.map((folder) => resolve(folder, program)).find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`These tests need ${program}. On Debian: apt-get install ${program}`);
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

/** A program that serves on a loopback port, and can be started again. It ends with the tests at the latest. */
export function daemon(program: string, args: string[], port: number, options: SpawnOptions = {}) {
  let stop = async () => {};
  return {
    stop: () => stop(),
    async start() {
      const child = spawn(locate(program), args, options);
      // Not SIGKILL, which would orphan nginx's workers.
      const end = () => child.kill(options.killSignal ?? "SIGTERM");
      process.once("exit", end);
      const closed = once(child, "close").then(() => process.off("exit", end));
      stop = async () => {
        end();
        await closed;
      };
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
      await until(() => {
        if (child.exitCode !== null) throw new Error(`${program} stopped: ${output}`);
        return isListening(port);
      }, `${program} to listen`);
    },
  };
}
