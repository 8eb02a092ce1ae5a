// A player who leaves a browser takes their bots along. Only what the server lacks stays, out of sight.
import type { OwnStorage } from "../../../app/own-storage.ts";
import { BotFolder } from "./bot-folder.ts";

/** This entry lists the ids of the player's bots, by which they are recognised if they return with a new key. */
const LEFT = "/left";

export function leave(storage: OwnStorage, name: string): void {
  const folder = new BotFolder(storage, name);
  const bots = folder.bots();
  for (const { id, isSynced, changedAt } of bots)
    if (changedAt === 0 || (isSynced && folder.unsentVersions(id).length === 0)) folder.forget(id);
  if (folder.bots().length + folder.removed().length === 0) storage.move(name, null);
  else storage.write(name + LEFT, { ids: bots.map(({ id }) => id) });
}

/** Takes back what the owner of the bots with these ids has left in this browser. */
export function takeBack(storage: OwnStorage, folder: BotFolder, ownIds: readonly string[]): void {
  for (const path of storage.list("").filter((each) => each.endsWith(LEFT))) {
    const { ids } = storage.read(path);
    if (!Array.isArray(ids) || !ownIds.some((id) => ids.includes(id))) continue;
    storage.write(path, null);
    const left = new BotFolder(storage, path.slice(0, -LEFT.length));
    if (left.name === folder.name) continue;
    for (const bot of left.bots().filter(({ id }) => folder.bot(id))) {
      left.forget(bot.id);
      if (!bot.isSynced) folder.add(bot);
    }
    storage.move(left.name, folder.name);
  }
}
