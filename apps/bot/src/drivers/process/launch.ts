import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { openPseudoTerminal } from "./pseudo-terminal.ts";

/** A command for the system's shell, or the words of one with the folder to run it in. */
export type Program =
  { readonly command: string } | { readonly words: readonly [string, ...string[]]; readonly folder: string };

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** Where its standard output may arrive. */
  readonly outputs: readonly Readable[];
  /** Ends it, and all that it has started. */
  kill(): void;
}

/** Zmeika's own settings, and npm's, which hold the command line and perhaps a registry's token. */
const KEPT_BACK = /^(ZMEIKA_.*|MONITOR_PASSWORD|REDIS_URL|DATABASE_URL|npm_.*)$/i;
/** Without a terminal, Python and Perl keep their answers in a buffer. Python would write into the entrant's folder. */
const SETTINGS = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PERLIO: ":unix",
  TERM: "dumb",
};
/** A watcher ends the process group when descriptor 3 closes, as it does however Zmeika ends. */
const WATCHED = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

const TO_TERMINAL = 'read -r terminal <&3; [ -z "$terminal" ] || exec >"$terminal"; ';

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
  const words = "command" in program ? ["/bin/sh", "-c", program.command] : program.words;
  // Further words name a file for Python or Node, which need no terminal.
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
    outputs: [child.stdout],
    kill() {
      if (child.pid && child.exitCode === null)
        spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    },
  };
}
