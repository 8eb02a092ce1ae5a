// `OwnPlayer` calls these when the browser's player changes, whether or not the workshop is open.
import { BotFolder, UNSYNCED } from "./bot-folder.ts";
import { type Player, syncOf } from "./sync.ts";

export { leave } from "./left-behind.ts";

const PATIENCE_MS = 5000;

/** Makes a guest's bots new to the server. They are sent as soon as the player has a name. */
export function bringAlong(player: Player): void {
  const folder = new BotFolder(player.storage, player.folder);
  for (const bot of folder.bots()) folder.put({ ...bot, ...UNSYNCED });
  syncOf(player).refresh();
}

/** Sends what the server lacks, but does not keep a leaving player waiting for long. */
export async function sendAll(player: Player): Promise<void> {
  const late = AbortSignal.timeout(PATIENCE_MS);
  await Promise.race([syncOf(player).flush(late), new Promise((resolve) => (late.onabort = resolve))]);
}
