import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import type { Confinement } from "../../sandbox/access.ts";
import { watchUsage } from "../../sandbox/watch-usage.ts";
import { environmentFor } from "./environment.ts";
import { openPseudoTerminal } from "./pseudo-terminal.ts";

/** A Program is either a command for the system's shell, or a list of arguments with the folder to run them in. */
export type Program = (
  | { readonly command: string }
  | { readonly words: readonly [string, ...string[]]; readonly folder: string }
) & { readonly sandbox?: Confinement | undefined };

interface LaunchTerms {
  readonly seed?: number | undefined;
  /** The process gets this many more pipes, from descriptor 4 on. */
  readonly pipes: number;
  /** This function is told if a process in a sandbox takes more than it may. */
  readonly onExcess: (fault: string) => void;
}

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** The standard output of the process may arrive on any of these streams. */
  readonly outputs: readonly Readable[];
  /** Ends the process and every process that it has started. */
  kill(): void;
  /** A sandbox turns the signal that ended its program into an exit code. This method turns it back. */
  signalIn(code: number | null): string | null;
}

/** A watcher ends the process group when descriptor 3 closes, which happens whenever Zmeika exits or is killed. */
const WATCHED = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

const TO_TERMINAL = 'read -r terminal <&3; [ -z "$terminal" ] || exec >"$terminal"; ';

interface Options {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string | undefined;
}

type Started = Omit<Launched, "signalIn">;

export function launch(program: Program, { seed, pipes, onExcess }: LaunchTerms): Launched {
  const { sandbox } = program;
  const env = { ...environmentFor(sandbox?.env), ZMEIKA_SEED: seed?.toString() };
  const options = { env, cwd: "folder" in program ? program.folder : undefined };
  const start = process.platform === "win32" ? launchOnWindows : launchInGroup;
  const started = start(program, options, Array<"pipe">(pipes).fill("pipe"));
  if (sandbox) watchUsage(started.child, onExcess);
  const signals = sandbox ? Object.entries(constants.signals) : [];
  return { ...started, signalIn: (code) => signals.find(([, number]) => 128 + number === code)?.[0] ?? null };
}

function launchInGroup(program: Program, options: Options, pipes: readonly "pipe"[]): Started {
  const words = "command" in program ? ["/bin/sh", "-c", program.command] : program.words;
  // More than one word means that Python, Node or Java runs a file, and they need no terminal.
  const terminal = "command" in program || words.length === 1 ? openPseudoTerminal() : undefined;
  const script = (terminal ? TO_TERMINAL : "") + WATCHED;
  const child = spawn("/bin/sh", ["-c", script, "sh", ...(program.sandbox?.words ?? []), ...words], {
    ...options,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", ...pipes],
  });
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

function launchOnWindows(program: Program, options: Options, pipes: readonly "pipe"[]): Started {
  const [first, ...args] = "command" in program ? [program.command] : program.words;
  const isBatch = "words" in program && /\.(bat|cmd)$/i.test(first);
  const child = spawn(isBatch ? `"${first}"` : first, args, {
    ...options,
    shell: "command" in program || isBatch,
    windowsHide: true,
    stdio: ["pipe", "pipe", "pipe", "ignore", ...pipes],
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
