// These functions bring what the server has into a folder. They send nothing.
import type { NamedBot, SavedBot } from "@zmeika/client";
import { shortHash } from "../../../app/own-storage.ts";
import { type BotFolder, isSameBot, type Known, type StoredBot } from "./bot-folder.ts";

/** Hears that a bot was changed in two places, and that the code from here is now in `copy`. */
export type OnSplit = (saved: SavedBot, copy: StoredBot) => void;

export function hashOf({ name, language, code }: NamedBot): string {
  return shortHash(JSON.stringify([name, language, code]));
}

/** `before` has the bots as they were when the list was asked for. Another tab may have saved some since. */
export function mergeList(
  folder: BotFolder,
  list: readonly SavedBot[],
  before: readonly StoredBot[],
  onSplit: OnSplit,
): void {
  const isOvertaken = (id: string): boolean =>
    (folder.bot(id)?.revision ?? 0) !== (before.find((bot) => bot.id === id)?.revision ?? 0);
  const removed = folder.removed();
  const hasNews = list.some(({ id }) => ![...before, ...removed].some((bot) => bot.id === id));
  for (const saved of list) {
    const removal = removed.find(({ id }) => id === saved.id);
    if (isOvertaken(saved.id) || (removal && isSeen(saved, removal))) continue;
    // A bot that was deleted here comes back if it has since been changed elsewhere.
    if (removal) folder.forget(saved.id);
    mergeBot(folder, saved, onSplit);
  }
  for (const bot of folder.bots()) {
    if (list.some(({ id }) => id === bot.id) || isOvertaken(bot.id)) continue;
    const name = folder.freeName(bot.name, bot.id);
    if (bot.isSynced || (bot.changedAt === 0 && hasNews)) folder.forget(bot.id);
    else if (name !== bot.name) folder.put({ ...bot, name });
  }
}

export function mergeBot(folder: BotFolder, saved: SavedBot, onSplit: OnSplit): void {
  const { id, name, language, code, revision, savedAt } = saved;
  const bot = folder.bot(id);
  if (bot && (isSameBot(bot, saved) || (!bot.isSynced && isSeen(saved, bot)))) {
    folder.put({ ...bot, revision, sent: "", isSynced: isSameBot(bot, saved) });
    return;
  }
  // A server whose database was restored from a backup has an older revision.
  if (bot && bot.code !== code && (!bot.isSynced || revision < bot.revision)) onSplit(saved, folder.add(bot));
  else if (bot && bot.code !== code) folder.keep(id, bot.code, true);
  folder.put({
    id,
    name,
    language,
    code,
    revision,
    changedAt: Date.parse(savedAt),
    sent: "",
    isSynced: true,
  });
}

/** The server's bot holds nothing new if the code here began as it, or if this browser sent it. */
function isSeen(saved: SavedBot, { revision, sent }: Known): boolean {
  return saved.revision === revision || hashOf(saved) === sent;
}
