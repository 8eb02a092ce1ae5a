import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { plainText } from "@zmeika/client";

/** Well within what a replay allows. */
const LONGEST_NAME = 60;

export type SaveReplay = (game: number, text: string) => Promise<void>;

/** Makes the folder, and refuses before any game is played if a file of this run is there already. */
export async function openReplayFolder(folder: string, seed: number, games: number): Promise<SaveReplay> {
  const nameOf = (game: number): string =>
    `seed-${seed}-game-${String(game + 1).padStart(String(games).length, "0")}.zmeika`;
  try {
    await mkdir(folder, { recursive: true });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot make a folder for replays: ${reason}`, { cause });
  }
  const present = new Set(await readdir(folder));
  for (let game = 0; game < games; game++) {
    if (present.has(nameOf(game)))
      throw new Error(`${join(folder, nameOf(game))} exists already. Choose another folder, or remove it.`);
  }
  // Exclusive, since another run may have begun in the same folder since the check.
  return (game, text) => writeFile(join(folder, nameOf(game)), text, { flag: "wx" });
}

/** A replay gets passed round, so it names neither a module's folder nor a server's password. */
export function nameInReplay(brain: string): string {
  const name = /^https?:\/\//i.test(brain) ? new URL(brain).host : basename(brain);
  return Array.from(plainText(name)).slice(0, LONGEST_NAME).join("");
}
