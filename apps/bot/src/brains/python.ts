import { dirname, resolve } from "node:path";
import which from "which";
import type { Program } from "../drivers/process/launch.ts";
import { PYTHON_HOST } from "./python-host.ts";
import { windowsPython } from "./windows-python.ts";

export const PYTHONS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];

/** The search on Windows starts processes, so it is made once for all entrants. */
let onWindows: string | undefined;

/**
 * Returns null if Python is not installed. `home` is the entrant's own folder, if the file was chosen from one. The
 * modules beside the file then come before Python's own, and those in `home` can be imported too.
 */
export function pythonProgram(file: string, home?: string): Program | null {
  const python =
    process.platform === "win32"
      ? (onWindows ??= windowsPython(process.env))
      : PYTHONS.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];
  if (!python) return null;
  return {
    words: [resolve(python), "-c", PYTHON_HOST, home ? resolve(home) : "", resolve(file)],
    folder: dirname(file),
  };
}
