import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { openPseudoTerminal } from "./pseudo-terminal.ts";

/** A Program is either a command for the system's shell, or a list of arguments with the folder to run them in. */
export type Program =
  { readonly command: string } | { readonly words: readonly [string, ...string[]]; readonly folder: string };

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** The standard output of the process may arrive on any of these streams. */
  readonly outputs: readonly Readable[];
  /** Ends the process and every process that it has started. */
  kill(): void;
}

/** A brain does not get Zmeika's own variables, or npm's, which hold the command line and perhaps a registry token. */
const KEPT_BACK = /^(ZMEIKA_.*|MONITOR_PASSWORD|REDIS_URL|DATABASE_URL|npm_.*)$/i;
/**
 * Without a terminal, Python and Perl would buffer their answers. Python would also write into the entrant's folder.
 */
const SETTINGS = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PERLIO: ":unix",
  TERM: "dumb",
};
/** A watcher ends the process group when descriptor 3 closes, which happens whenever Zmeika exits or is killed. */
const WATCHED = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

const TO_TERMINAL = 'read -r terminal <&3; [ -z "$terminal" ] || exec >"$terminal"; ';

interface Options {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string | undefined;
}

/** Starts a program. `channel` can add Node's channel for messages. */
export function launch(program: Program, seed: number | undefined, channel: "ipc" | "ignore"): Launched {
  const inherited = Object.entries(process.env).filter(([name]) => !KEPT_BACK.test(name));
  const env = { ...Object.fromEntries(inherited), ...SETTINGS, ZMEIKA_SEED: seed?.toString() };
  const options = { env, cwd: "folder" in program ? program.folder : undefined };
  return (process.platform === "win32" ? launchOnWindows : launchInGroup)(program, options, channel);
}

function launchInGroup(program: Program, options: Options, channel: "ipc" | "ignore"): Launched {
  const words = "command" in program ? ["/bin/sh", "-c", program.command] : program.words;
  // More than one word means that Python or Node runs a file, and those two need no terminal.
  const terminal = "command" in program || words.length === 1 ? openPseudoTerminal() : undefined;
  const child = spawn("/bin/sh", ["-c", (terminal ? TO_TERMINAL : "") + WATCHED, "sh", ...words], {
    ...options,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", channel],
  }) as ChildProcessWithoutNullStreams;
  const watcher = (child.stdio[3] as Writable).on("error", () => undefined);
  terminal?.path.pipe(watcher);
  return {
    child,
    outputs: terminal ? [child.stdout, terminal.output] : [child.stdout],
    kill() {
      terminal?.path.destroy();
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // The process has already exited, and so has its watcher.
      }
    },
  };
}

function launchOnWindows(program: Program, options: Options, channel: "ipc" | "ignore"): Launched {
  const [first, ...args] = "command" in program ? [program.command] : program.words;
  const isBatch = "words" in program && /\.(bat|cmd)$/i.test(first);
  const child = spawn(isBatch ? `"${first}"` : first, args, {
    ...options,
    shell: "command" in program || isBatch,
    windowsHide: true,
    stdio: ["pipe", "pipe", "pipe", channel],
  }) as ChildProcessWithoutNullStreams;
  return {
    child,
    outputs: [child.stdout],
    kill() {
      if (child.pid && child.exitCode === null)
        spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    },
  };
}
