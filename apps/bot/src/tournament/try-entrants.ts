import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { View } from "@zmeika/brains";
import { failureText, plainText } from "@zmeika/client";
import type { OfflineEntrant } from "@zmeika/runner";
import { Semaphore } from "async-mutex";
import { EXEC, findBrain } from "../brains/find-brain.ts";
import type { NamedBrain } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import type { NamedSource } from "../offline/run-settings.ts";
import { withoutFolder } from "../records/without-folder.ts";
import { codeStampOf } from "./code-stamp.ts";

export interface TriedEntrant extends NamedSource, OfflineEntrant {}

const MISSING_FILE = /No module named|Cannot find module|Could not resolve|No such file|Read-only file/i;
const OWN_FILES_ONLY =
  "(In the sandbox, a bot sees only its own files and the installed packages. A bot of several files needs its own folder.)";

/** Only as many entrants start at once as there are threads, so that no entrant is late because the machine is busy. */
export function tryEntrants(
  list: readonly NamedBrain[],
  command: OfflineCommand,
  view: View,
  isSandboxed: boolean,
): Promise<TriedEntrant[]> {
  const cores = new Semaphore(command.threads);
  return Promise.all(
    list.map((entrant) => {
      const rivals = list.flatMap(({ brain }) => (brain === entrant.brain ? [] : realPath(brain)));
      return cores.runExclusive(() => tryEntrant(entrant, { ...command, isSandboxed, rivals }, view));
    }),
  );
}

function realPath(brain: string): string[] {
  return existsSync(brain) ? [realpathSync(brain)] : [];
}

async function tryEntrant(
  { brain, name }: NamedBrain,
  command: OfflineCommand,
  view: View,
): Promise<TriedEntrant> {
  let source: BrainSource | undefined;
  try {
    command.signal.throwIfAborted();
    source = await findBrain(brain, command, name);
    const codeStamp = ("copyStamp" in source ? source.copyStamp : undefined) ?? codeStampOf(brain);
    return { name, source: await tryBrain(name, source, view), problem: null, codeStamp };
  } catch (error) {
    const message = plainText(failureText(error));
    const cause = source ? withoutFolder(source)(message) : message.replace(resolve(brain), () => name);
    const isConfined = command.isSandboxed && !brain.startsWith(EXEC);
    const problem = isConfined && MISSING_FILE.test(cause) ? `${cause} ${OWN_FILES_ONLY}` : cause;
    return { name, source: null, problem, codeStamp: "" };
  }
}
