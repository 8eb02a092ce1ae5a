import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LOAD_SECONDS, textOf } from "@zmeika/runner";
import { COMPILED, type Recipe } from "../compilers/recipes.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import type { Program } from "../drivers/process/launch.ts";
import { runToEnd } from "../drivers/process/run-to-end.ts";
import type { Entry } from "../entries/open-entry.ts";
import { packageFolders, scratchFolder } from "../entries/paths.ts";
import { withoutFolders } from "../records/without-folder.ts";
import { confine } from "../sandbox/confine.ts";
import { isExecutable, languageOf, savingProblem } from "./brain-files.ts";
import { pythonProgram, PYTHONS } from "./python.ts";
import { refuse } from "./refuse.ts";
import { findTool, nodeTool, pythonTool, type Tool } from "./tools.ts";

export interface EntryOptions {
  /** This is the folder of the bundle, which holds the scripts for threads and processes. */
  readonly dist: URL;
  readonly isSandboxed?: boolean;
  /** This signal stops a compiler. */
  readonly signal?: AbortSignal;
}

const MOST_ERRORS = 3;
/** These lines only say that there were errors. */
const SUMMARY = /Fatal: (There were|Compilation aborted)|returned an error exitcode|ld returned 1 exit/;

/** Compiles an entry if its language needs that, and says how to run it. `brain` is its name in messages. */
export async function sourceOf(brain: string, entry: Entry, options: EntryOptions): Promise<BrainSource> {
  const { file, folder, copyStamp } = entry;
  const { dist, isSandboxed } = options;
  const problem = savingProblem(file);
  if (problem) refuse(`The brain ${brain} ${problem}.`);
  const start = dirname(file);
  const files = { folders: [start, folder], copyStamp };
  const programOf = (program: Program): BrainSource => ({
    kind: "program",
    program,
    startupMs: LOAD_SECONDS * 1000,
    ...files,
  });
  const language = languageOf(file)?.name;
  const run = (words: Recipe["run"], tools: readonly Tool[], output?: string): Program => {
    // Free Pascal obeys an `fpc.cfg` in the folder where it starts, and that file can name any program as the linker.
    const program = { words, folder: output && language === "Pascal" ? output : start };
    return isSandboxed ? inSandbox(program, entry, tools, output) : program;
  };
  const compile = async (compiler: Tool, args: readonly string[], output: string): Promise<void> => {
    const failure = await runToEnd(run([compiler.program, ...args], [compiler], output), options.signal);
    if (failure === null) return;
    const errors = errorsIn(withoutFolders([join(output, "sources"), output, ...files.folders])(failure));
    refuse(`Cannot compile the brain ${brain}: ${errors}`);
  };

  switch (language) {
    case "Python": {
      const program = pythonProgram(file, entry.only ? undefined : folder);
      if (!program || !("words" in program))
        refuse(`${brain} needs Python 3, and there is no ${PYTHONS.join(" or ")} on the PATH.`);
      const [python, ...args] = program.words;
      const tool = isSandboxed ? pythonTool(python) : { program: python, paths: [] };
      return programOf(run([tool.program, ...args], [tool]));
    }
    case "JavaScript":
    case "TypeScript": {
      const script = (name: string): string => fileURLToPath(new URL(name, dist));
      const node = nodeFor(entry, fileURLToPath(dist));
      const output = language === "TypeScript" ? scratchFolder() : undefined;
      const module = output ? join(output, "bot.mjs") : file;
      if (output) await compile(node, [script("bundle-typescript.js"), file, module], output);
      // A sandbox slows down any further helper threads, and the bot would then wait for them.
      const flags = [
        ...(isSandboxed ? ["--v8-pool-size=2"] : []),
        ...(output ? ["--enable-source-maps"] : []),
      ];
      const words = [node.program, ...flags, script("module-host.js"), pathToFileURL(module).href] as const;
      const tool = { ...node, paths: [...node.paths, ...(output ? [output] : [])] };
      const program = isSandboxed ? run(words, [tool]) : { words, folder: process.cwd() };
      return { kind: "module", program, ...files };
    }
    case undefined: {
      if (!isExecutable(file))
        refuse(
          `${brain} is not Python, JavaScript or TypeScript, and cannot be run. Zmeika compiles only C++, Java and Pascal. Use chmod +x on it, or give exec:COMMAND.`,
        );
      // A script may begin with `#!/usr/bin/env python3` or `node`.
      const python = isSandboxed ? findTool(...PYTHONS) : undefined;
      return programOf(run([file], [...(python ? [pythonTool(python.program)] : []), nodeTool()]));
    }
    case "C++":
    case "Java":
    case "Pascal": {
      const output = scratchFolder();
      const {
        compiler,
        args,
        run: words,
      } = COMPILED[language].recipe(entry, output) ??
      refuse(
        `${brain} is written in ${language}, and this computer has no compiler for it. It needs ${COMPILED[language].needs}.`,
      );
      await compile(compiler, args, output);
      return programOf(run(words, [{ ...compiler, paths: [...compiler.paths, output] }]));
    }
  }
}

function inSandbox(
  { words, folder: start }: Extract<Program, { folder: string }>,
  { folder, only, origin }: Entry,
  tools: readonly Tool[],
  output?: string,
): Program {
  const sandbox = confine(
    { folder, only, start, output, hidden: dirname(origin), tools: tools.flatMap(({ paths }) => paths) },
    tools.map(({ program }) => program),
  );
  const env = tools.reduce((all, tool) => ({ ...all, ...tool.env }), sandbox.env);
  return { words, folder: start, sandbox: { ...sandbox, env } };
}

/** A module needs Zmeika's own scripts, and may import the packages that are installed above it. */
function nodeFor({ folder, only }: Entry, dist: string): Tool {
  const { program, paths } = nodeTool();
  const own = [join(dist, "."), join(dist, "../package.json"), ...packageFolders(dist)];
  return { program, paths: [...paths, ...own, ...packageFolders(only?.[0] ?? folder)] };
}

/** Picks the first errors out of what a compiler printed, without the source lines that it quotes. */
export function errorsIn(printed: string): string {
  const lines = printed.split("\n").filter((line) => /^\S/.test(line) && !SUMMARY.test(line));
  const errors = lines.filter((line) => /(error|fatal):|undefined reference|multiple definition/i.test(line));
  return (errors.length > 0 ? errors : lines)
    .slice(0, MOST_ERRORS)
    .map((line) => textOf(line.trim()))
    .join(" | ");
}
