import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Duplex, Readable } from "node:stream";

export interface PseudoTerminal {
  /** Gives its path on one line, or an empty line where the system has none. Destroying this closes it. */
  readonly path: Readable;
  /** What is written to it. */
  readonly output: Readable;
}

const HOLD = "stty -opost; tty >&3; read -r _ <&3";
const SCRIPT =
  process.platform === "linux" ? `script -qc '${HOLD}' /dev/null` : `script -q /dev/null sh -c '${HOLD}'`;

/**
 * C, Ruby and others write each line at once only to a terminal. The system's `script` opens this one, since
 * a terminal opened in this process would be inherited by every rival that it starts.
 */
export function openPseudoTerminal(): PseudoTerminal {
  const holder = spawn("/bin/sh", ["-c", `read -r _ <&3 | { ${SCRIPT} || echo >&3; }`], {
    env: { PATH: process.env.PATH, SHELL: "/bin/sh" },
    detached: true,
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  }) as ChildProcessByStdio<null, Readable, null>;
  const path = holder.stdio[3] as Duplex;
  holder.on("error", () => path.destroy());
  return { path, output: holder.stdout };
}
