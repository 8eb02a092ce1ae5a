import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { win32 } from "node:path";

const TRIAL_MS = 10_000;

interface Computer {
  readonly namesIn: (folder: string) => string[];
  readonly isPython: (file: string) => boolean;
}

/**
 * Finds Python on Windows by running each candidate, because a look at the file tells nothing. The Store and Python's
 * install manager provide app execution aliases, on which `stat` fails. Without Python, an alias of the same name is a
 * placeholder that only advertises the Store.
 */
export function windowsPython(
  env: NodeJS.ProcessEnv,
  computer: Computer = { namesIn, isPython },
): string | undefined {
  const under = (root: string | undefined, path: string): string[] => (root ? [win32.join(root, path)] : []);
  const onPath = (env.PATH ?? "")
    .replaceAll('"', "")
    .split(";")
    .filter((folder) => win32.isAbsolute(folder));
  // The installer of python.org does not add Python to the PATH unless it is asked to.
  const installs = [
    ...under(env.LOCALAPPDATA, "Python"),
    ...under(env.LOCALAPPDATA, "Programs/Python"),
    ...under(env.ProgramFiles, "."),
    ...under(env["ProgramFiles(x86)"], "."),
  ].flatMap((root) =>
    computer
      .namesIn(root)
      .filter((name) => /^python(core-)?3/i.test(name))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => win32.join(root, name)),
  );
  return [onPath, [...under(env.LOCALAPPDATA, "Microsoft/WindowsApps"), ...installs]]
    .flatMap((folders) =>
      ["py.exe", "python.exe", "python3.exe"].flatMap((name) =>
        folders.map((folder) => win32.join(folder, name)),
      ),
    )
    .find(computer.isPython);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The placeholder opens the Store only if it has no arguments. With arguments, it prints a hint and fails. */
export function isPython(file: string): boolean {
  const { stdout, status } = spawnSync(file, ["-I", "-c", "import sys; print(sys.version_info >= (3, 8))"], {
    // Without this, an install manager that has no Python yet would download one.
    env: { ...process.env, PYTHON_MANAGER_AUTOMATIC_INSTALL: "false" },
    encoding: "utf8",
    timeout: TRIAL_MS,
    windowsHide: true,
  });
  return status === 0 && stdout.trim() === "True";
}
