import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import which from "which";

/** A Tool is an interpreter or a compiler, with all that a sandbox must show for it to work. */
export interface Tool {
  readonly program: string;
  readonly paths: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** Only these parts of an installation are shown, because a venv may be the folder of the organiser's own project. */
const PARTS = ["lib", "lib64", "libexec", "include"];
const ASKING_MS = 30_000;
const WHERE_IS_PYTHON =
  "import sys, site; print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

const answers = new Map<string, Partial<Printed>>();

export function nodeTool(): Tool {
  return toolAt(process.execPath);
}

/** Finds the first of these programs that is on the `PATH`. */
export function findTool(...names: string[]): Tool | undefined {
  const [path] = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  // The name is kept, because a compiler may choose its language by its name.
  return path === undefined ? undefined : toolAt(join(realpathSync(dirname(resolve(path))), basename(path)));
}

/** Asks Python where it is installed, because the `python` on the `PATH` may be a shim such as pyenv's. */
export function pythonTool(python: string): Tool {
  const [program = "", prefix = "", base = "", userBase, userPackages] = ask(
    python,
    "-c",
    WHERE_IS_PYTHON,
  ).stdout.split("\n");
  if (!userPackages) return toolAt(python);
  const parts = [prefix, base].flatMap((each) =>
    ["bin", "pyvenv.cfg", ...PARTS].map((part) => join(each, part)),
  );
  return { program, paths: [program, ...parts, userPackages], env: { PYTHONUSERBASE: userBase } };
}

/** Finds `javac` or `java` in the JDK of the `javac` on the `PATH`, so that both have the same version. */
export function javaTool(name: "java" | "javac"): Tool | undefined {
  const javac = findTool("javac");
  const settings = javac && ask(javac.program, "-J-XshowSettings:properties", "-version").stderr;
  const home = /^ *java\.home = (.*)/m.exec(settings ?? "")?.[1];
  return home === undefined ? undefined : { program: join(home, "bin", name), paths: [home] };
}

function toolAt(program: string): Tool {
  const real = realpathSync(program);
  return { program, paths: [program, ...PARTS.map((part) => join(dirname(real), "..", part))] };
}

/** The question is asked once, and never in an entrant's folder, where a file could choose what a shim runs. */
function ask(program: string, ...args: string[]): Printed {
  const answer: Partial<Printed> =
    answers.get(program) ??
    spawnSync(program, args, {
      encoding: "utf8",
      timeout: ASKING_MS,
      env: { ...process.env, PYTHONUTF8: "1" },
    });
  answers.set(program, answer);
  return { stdout: answer.stdout ?? "", stderr: answer.stderr ?? "" };
}
