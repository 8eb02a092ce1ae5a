import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Duplex, Readable } from "node:stream";

export interface PseudoTerminal {
  /**
   * This stream gives the terminal's path on one line, or an empty line if the system has no terminal. Destroying the
   * stream closes the terminal.
   */
  readonly path: Readable;
  /** This stream gives what is written to the terminal. */
  readonly output: Readable;
}

const HOLD = "stty -opost; tty >&3; read -r _ <&3";
const SCRIPT =
  process.platform === "linux" ? `script -qc '${HOLD}' /dev/null` : `script -q /dev/null sh -c '${HOLD}'`;

/**
 * Programs in C, Ruby and some other languages write each line at once only to a terminal. The system's `script`
 * command opens the terminal, because every rival would inherit a terminal that this process opened.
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
