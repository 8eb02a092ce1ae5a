import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./until.ts";

/** The built `zmeika` command. Unlike `bin/zmeika.js`, it does not check first whether the build is up to date. */
export const COMMAND = fileURLToPath(new URL("../../../dist/main.js", import.meta.url));

export interface RunningProcess {
  readonly child: ChildProcess;
  /** Resolves with the exit code, or with null if a signal ended the process. */
  readonly exited: Promise<number | null>;
  /** Returns the standard output and standard error so far, combined. */
  readonly output: () => string;
  readonly stop: () => Promise<number | null>;
}

export interface ServerProcess extends RunningProcess {
  readonly origin: string;
}

const cleanUps = new Set<() => unknown>();
process.once("exit", () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));

/** Makes a folder that is removed when this process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "zmeika-"));
  cleanUps.add(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let dataHome: string | undefined;

/** Keeps a server's files out of the real home folder. All the servers that one process starts share the folder. */
function ownEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, XDG_DATA_HOME: (dataHome ??= temporaryFolder()) };
}

/** Starts a program that ends with this process at the latest. `stop` sends it `killSignal`, or else SIGINT. */
export function runProgram(
  program: string,
  args: readonly string[],
  options: SpawnOptions = {},
): RunningProcess {
  const child = spawn(program, args, options);
  const kill = (): boolean => child.kill(options.killSignal ?? "SIGKILL");
  cleanUps.add(kill);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
  const exited = once(child, "close").then(() => {
    cleanUps.delete(kill);
    return child.exitCode;
  });
  return {
    child,
    exited,
    output: () => output,
    stop() {
      child.kill(options.killSignal ?? "SIGINT");
      return exited;
    },
  };
}

/** Starts `zmeika`. It keeps no database unless it is given one. */
export function runCli(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  command = COMMAND,
  cwd?: string,
): RunningProcess {
  return runProgram(process.execPath, [command, ...args], {
    cwd,
    env: { ...ownEnvironment(), DATABASE_URL: "none", ...env },
  });
}

/** Starts `zmeika serve` on a free loopback port. */
export function spawnServer(
  flags: readonly string[] = [],
  env: NodeJS.ProcessEnv = {},
  command = COMMAND,
): Promise<ServerProcess> {
  return whenServing(runCli(["serve", "--port", "0", ...flags], env, command));
}

/**
 * Starts `zmeika serve` for a benchmark: with a new database, with its errors shown, and with a message channel
 * to a probe that `nodeFlags` may load.
 */
export function spawnMeasuredServer(
  flags: readonly string[] = [],
  nodeFlags: readonly string[] = [],
): Promise<ServerProcess> {
  const database = join(temporaryFolder(), "zmeika.sqlite");
  const usual = ["--host", "127.0.0.1", "--port", "0", "--log-level", "warn", "--database", database];
  return spawnNodeServer([...nodeFlags, COMMAND, "serve", ...usual, ...flags]);
}

/** Starts a TypeScript file that serves on loopback and prints "ready at" and its address. */
export function spawnScriptServer(script: URL): Promise<ServerProcess> {
  return spawnNodeServer(["--import", "tsx", fileURLToPath(script)]);
}

function spawnNodeServer(args: readonly string[]): Promise<ServerProcess> {
  return whenServing(
    runProgram(process.execPath, args, {
      env: ownEnvironment(),
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    }),
  );
}

async function whenServing(server: RunningProcess): Promise<ServerProcess> {
  const origin = await until(() => {
    if (server.child.exitCode !== null) throw new Error(`The server stopped: ${server.output()}`);
    return /ready at (http:\S+)/.exec(server.output())?.[1];
  }, "the server's address");
  return { ...server, origin };
}
