import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import which from "which";
import { brainEnvironment } from "../environment.ts";

export type Program =
  /** Without an interpreter, the file is an executable. */
  | { readonly file: string; readonly folder: string; readonly python?: string }
  /** For the system's shell. */
  | { readonly command: string };

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends it, and all that it has started. */
  kill(): void;
}

/** Runs a file as `python FILE` would, with `random` seeded as a module's `Math.random` is. */
const PYTHON_START = [
  "__import__('random').seed(__import__('os').environ.get('ZMEIKA_SEED'))",
  "del __import__('sys').argv[0]",
  "__file__ = __import__('sys').argv[0]",
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
].join("; ");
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

/** Does the same for C's standard output, on systems that have it. */
let lineBuffering: string[] | undefined;

export function launch(program: Program, seed: number | undefined): Launched {
  const env = { ...brainEnvironment(), ...SETTINGS, ZMEIKA_SEED: seed?.toString() };
  const options = { env, cwd: "folder" in program ? program.folder : undefined };
  return process.platform === "win32" ? launchOnWindows(program, options) : launchInGroup(program, options);
}

interface Options {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string | undefined;
}

function launchInGroup(program: Program, options: Options): Launched {
  lineBuffering ??= which.sync("stdbuf", { nothrow: true }) ? ["stdbuf", "-oL"] : [];
  const words = "command" in program ? ["/bin/sh", "-c", program.command] : wordsOf(program);
  const child = spawn("/bin/sh", ["-c", WATCHED, "sh", ...lineBuffering, ...words], {
    ...options,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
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

function launchOnWindows(program: Program, options: Options): Launched {
  const isBatch = "file" in program && /\.(bat|cmd)$/i.test(program.file);
  const [command = "", ...args] =
    "command" in program ? [program.command] : isBatch ? [`"${program.file}"`] : wordsOf(program);
  const child = spawn(command, args, {
    ...options,
    shell: "command" in program || isBatch,
    windowsHide: true,
  });
  return {
    child,
    kill() {
      if (child.pid && child.exitCode === null)
        spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    },
  };
}

function wordsOf({ file, python }: Extract<Program, { file: string }>): string[] {
  return python ? [python, "-c", PYTHON_START, file] : [file];
}
