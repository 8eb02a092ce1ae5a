import { delimiter, dirname } from "node:path";
import type { Access, Confinement } from "./access.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { seatbelt } from "./seatbelt.ts";

/** `programs` are the interpreters or compilers that the sandbox has on its `PATH`. */
export function confine(access: Access, programs: readonly string[]): Confinement {
  const { words, env } = (process.platform === "darwin" ? seatbelt : bubblewrap)(access);
  const path = new Set([
    ...programs.map((program) => dirname(program)),
    "/usr/local/bin",
    "/usr/bin",
    "/bin",
  ]);
  // NumPy would start a thread for each core.
  return { words, env: { ...env, PATH: [...path].join(delimiter), OMP_NUM_THREADS: "1" } };
}
