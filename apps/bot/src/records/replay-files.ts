import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { failureText, notesBeside } from "@zmeika/client";
import type { ReplayTexts } from "@zmeika/runner";

/** Creates the folder. It throws before any game is played if one of these replays already exists. */
export async function prepareFolder(folder: string, replays: readonly string[] = []): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
  } catch (cause) {
    throw new Error(`Cannot make a folder for replays: ${failureText(cause)}`, { cause });
  }
  const present = new Set(await readdir(folder));
  const taken = replays.flatMap((name) => [name, notesBeside(name)]).find((name) => present.has(name));
  if (taken) throw new Error(`${join(folder, taken)} exists already. Choose another folder, or remove it.`);
}

/** By default no file is overwritten, because another run may be using the same folder. */
export async function saveReplay(file: string, { replay, notes }: ReplayTexts, flag = "wx"): Promise<void> {
  await writeFile(file, replay, { flag });
  await writeFile(notesBeside(file), notes, { flag });
}
