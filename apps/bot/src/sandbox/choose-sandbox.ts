import { existsSync } from "node:fs";
import { isLevel } from "@zmeika/brains";
import { plainText } from "@zmeika/client";
import which from "which";
import { EXEC, WEB_ADDRESS } from "../brains/find-brain.ts";
import type { NamedBrain } from "../brains/names.ts";
import { nodeTool } from "../brains/tools.ts";
import { runToEnd } from "../drivers/process/run-to-end.ts";
import { scratchFolder } from "../entries/paths.ts";
import { confine } from "./confine.ts";

export interface SandboxChoice {
  /** If this is true, the entrants run without a sandbox. */
  readonly trust?: boolean | undefined;
  /** Asks the user a question, and resolves with whether the answer was yes. */
  readonly confirm: (question: string) => Promise<boolean>;
  readonly warn: (line: string) => void;
}

const RISK = "Without a sandbox, the entrants' code can read and delete your files, and use the network.";
const INSTALL = "Install bubblewrap 0.8 or later, for example with: sudo apt install bubblewrap.";

/** Resolves with whether the entrants run in a sandbox. It rejects if they need one and may not run without it. */
export async function chooseSandbox(
  entrants: readonly NamedBrain[],
  { trust, confirm, warn }: SandboxChoice,
  findProblem = sandboxProblem,
): Promise<boolean> {
  if (trust) return false;
  // The organiser wrote these commands, and may have put a sandbox of their own into them.
  const commands = entrants.filter(({ brain }) => brain.startsWith(EXEC)).map(({ name }) => name);
  if (commands.length > 0)
    warn(`An ${EXEC} command runs as you typed it, without Zmeika's sandbox: ${commands.join(", ")}.`);
  if (entrants.every(({ brain }) => isLevel(brain) || WEB_ADDRESS.test(brain) || brain.startsWith(EXEC)))
    return false;

  const problem = await findProblem();
  if (problem === null) return true;
  warn(`There is no sandbox for the entrants. ${plainText(problem)}`);
  if (await confirm(`${RISK} Run it anyway?`)) return false;
  throw new Error(`No game was played. ${RISK} If you trust the code, add --trust.`);
}

/** Starts Node in the sandbox. If that fails, it says why, and how to get a sandbox. */
async function sandboxProblem(): Promise<string | null> {
  const isLinux = process.platform === "linux";
  if (!isLinux && process.platform !== "darwin")
    return "Zmeika has one only on Linux and macOS. On Windows, run Zmeika in WSL 2, and install bubblewrap there.";
  if (isLinux && !which.sync("bwrap", { nothrow: true })) return INSTALL;
  if (isLinux && !existsSync("/proc/thread-self/children"))
    return "This Linux kernel does not list a process's children, so a bot's memory cannot be limited. Use the standard kernel of your system.";

  const folder = scratchFolder();
  const { program, paths } = nodeTool();
  const sandbox = confine({ folder, start: folder, hidden: folder, tools: paths }, [program]);
  const failure = await runToEnd({ words: [program, "-e", ""], folder, sandbox });
  if (failure === null) return null;
  const advice = isLinux
    ? `${INSTALL} The system must also allow user namespaces, which Docker and Ubuntu may forbid.`
    : "The sandbox of macOS does not start inside another sandbox. Run the command in the Terminal app.";
  return `It did not start (${failure.trim().split("\n")[0] ?? ""}). ${advice} See docs/entries.md.`;
}
