import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { until } from "./until.ts";

const COMMAND = fileURLToPath(new URL("../../bin/zmeika.js", import.meta.url));

/** A real `zmeika` process, which keeps no database unless it is given one. It ends with the tests at the latest. */
export function runCli(args: string[], env: Record<string, string> = {}, command = COMMAND, cwd?: string) {
  const child = spawn(process.execPath, [command, ...args], {
    cwd,
    env: { ...process.env, DATABASE_URL: "none", ...env },
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  const exited = once(child, "close").then(([code]) => {
    process.off("exit", kill);
    return code as number;
  });
  return {
    child,
    exited,
    output: () => output,
    stop() {
      child.kill("SIGINT");
      return exited;
    },
  };
}

/** `zmeika serve` in a process of its own, on a free loopback port. */
export async function serveInProcess(
  args: string[] = [],
  env: Record<string, string> = {},
  command = COMMAND,
) {
  const server = runCli(["serve", "--port", "0", ...args], env, command);
  const origin = await until(() => {
    if (server.child.exitCode !== null) throw new Error(`The server stopped: ${server.output()}`);
    return /ready at (http:\S+)/.exec(server.output())?.[1];
  }, "the server's address");
  return { ...server, origin };
}
