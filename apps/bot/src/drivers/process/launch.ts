import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import which from "which";

/** A command for the system's shell, or the words of one with the folder to run it in. */
export type Program =
  { readonly command: string } | { readonly words: readonly [string, ...string[]]; readonly folder: string };

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends it, and all that it has started. */
  kill(): void;
}

/** Zmeika's own settings, and npm's, which hold the command line and perhaps a registry's token. */
const KEPT_BACK = /^(ZMEIKA_.*|MONITOR_PASSWORD|REDIS_URL|DATABASE_URL|npm_.*)$/i;
/** Python and Perl would keep their answers in a buffer, and Python would write into the entrant's folder. */
const SETTINGS = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PERLIO: ":unix",
};
/** A watcher ends the process group when descriptor 3 closes, as it does however Zmeika ends. */
const WATCHED = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** Keeps C's standard output from waiting in a buffer, on systems that have `stdbuf`. */
let lineBuffering: string[] | undefined;

interface Options {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string | undefined;
}

/** `channel` adds Node's own, for messages. */
export function launch(program: Program, seed: number | undefined, channel: "ipc" | "ignore"): Launched {
  const inherited = Object.entries(process.env).filter(([name]) => !KEPT_BACK.test(name));
  const env = { ...Object.fromEntries(inherited), ...SETTINGS, ZMEIKA_SEED: seed?.toString() };
  const options = { env, cwd: "folder" in program ? program.folder : undefined };
  return (process.platform === "win32" ? launchOnWindows : launchInGroup)(program, options, channel);
}

function launchInGroup(program: Program, options: Options, channel: "ipc" | "ignore"): Launched {
  lineBuffering ??= which.sync("stdbuf", { nothrow: true }) ? ["stdbuf", "-oL"] : [];
  const words = "command" in program ? ["/bin/sh", "-c", program.command] : program.words;
  const child = spawn("/bin/sh", ["-c", WATCHED, "sh", ...lineBuffering, ...words], {
    ...options,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", channel],
  }) as ChildProcessWithoutNullStreams;
  return {
    child,
    kill() {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has ended itself, and its watcher with it.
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
    kill() {
      if (child.pid && child.exitCode === null)
        spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    },
  };
}
