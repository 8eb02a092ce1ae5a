import { dirname, resolve } from "node:path";
import which from "which";
import type { Program } from "../drivers/process/launch.ts";

/** On Windows, the `python` command often only opens the Microsoft Store. */
export const PYTHONS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];

/**
 * This script runs a file as `python FILE` would, and seeds `random` in the same way as a module's `Math.random`.
 * Unless the file is a folder's `bot.py`, the files beside it may be rivals. Its folder is then searched last, so that
 * a rival's `json.py` cannot replace Python's own module.
 */
const START = `
def prepare():
    import sys
    sys.path[:] = filter(None, sys.path)
    import os, random
    random.seed(os.environ.get("ZMEIKA_SEED"))
    del sys.argv[0]
    file = globals()["__file__"] = sys.argv[0]
    sys.path.insert(0 if os.path.basename(file) == "bot.py" else len(sys.path), os.getcwd())
    def report(kind, error, trace):
        while trace and trace.tb_frame.f_code.co_filename == "<string>": trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)
    sys.excepthook = report
    with open(file, "rb") as source: return compile(source.read(), file, "exec")
exec(prepare())`;

/** Returns null if Python is not installed. */
export function pythonProgram(file: string): Program | null {
  const [python] = PYTHONS.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return python ? { words: [resolve(python), "-c", START, file], folder: dirname(file) } : null;
}
