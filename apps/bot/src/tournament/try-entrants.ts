import { resolve } from "node:path";
import type { View } from "@zmeika/brains";
import { failureText, plainText } from "@zmeika/client";
import { Semaphore } from "async-mutex";
import { findBrain } from "../brains/find-brain.ts";
import type { NamedBrain } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import type { NamedSource } from "../offline/play-game.ts";
import { withoutFolder } from "../records/without-folder.ts";
import { codeStampOf } from "./code-stamp.ts";

export interface TriedEntrant extends NamedSource {
  /** This says why the entrant does not start. It is null if the entrant starts. */
  readonly problem: string | null;
  readonly codeStamp: string;
}

/** Only as many entrants start at once as there are threads, so that no entrant is late because the machine is busy. */
export function tryEntrants(
  list: readonly NamedBrain[],
  command: OfflineCommand,
  view: View,
): Promise<TriedEntrant[]> {
  const cores = new Semaphore(command.threads);
  return Promise.all(list.map((each) => cores.runExclusive(() => tryEntrant(each, command, view))));
}

async function tryEntrant(
  { brain, name }: NamedBrain,
  command: OfflineCommand,
  view: View,
): Promise<TriedEntrant> {
  let source: BrainSource | undefined;
  try {
    command.signal.throwIfAborted();
    source = findBrain(brain, command);
    const codeStamp = codeStampOf(brain);
    return { name, source: await tryBrain(name, source, view), problem: null, codeStamp };
  } catch (error) {
    const message = plainText(failureText(error));
    const problem = source ? withoutFolder(source)(message) : message.replace(resolve(brain), () => name);
    return { name, source: null, problem, codeStamp: "" };
  }
}
