import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { NamedBot } from "@zmeika/client";
import type { OwnStorage } from "../../../app/own-storage.ts";
import { BotFolder, isSameBot, newBotId, type OwnBot, type StoredBot, UNSYNCED } from "./bot-folder.ts";
import type { Version } from "./versions.ts";

export const VERSION_EVERY_MS = 3 * 60_000;
/** One edit that removes this many characters may be an accident, so the code before it becomes a version. */
const LARGE_CUT = 100;

/** The shelf shows the folder of whoever is signed in. Reading `folder` must subscribe to its changes. */
export interface Owner {
  readonly storage: OwnStorage;
  readonly folder: string;
}

/** Holds the player's own bots, and the one that is open in this tab. Each change is stored at once. */
export class Shelf {
  /** They are ordered by name. There is always at least one. */
  readonly bots: ReadonlySignal<readonly OwnBot[]>;
  readonly current: ReadonlySignal<OwnBot>;
  /** These are the current bot's versions, with the newest first. */
  readonly versions: ReadonlySignal<readonly Version[]>;
  readonly #folder: ReadonlySignal<BotFolder>;
  readonly #current: ReadonlySignal<StoredBot>;
  readonly #chosen = signal("");

  constructor(owner: Owner, starter: () => NamedBot) {
    const folderName = computed(() => owner.folder);
    this.#folder = computed(() => new BotFolder(owner.storage, folderName.value));
    const afterChanges = (): BotFolder => {
      owner.storage.track();
      return this.#folder.value;
    };

    // The starter is not stored, and a bot that has not changed stays the same object.
    let shown: StoredBot[] = [];
    const bots = computed(() => {
      const stored = afterChanges().bots();
      const starterId = shown.find(({ changedAt }) => changedAt === 0)?.id ?? newBotId();
      const next = (stored.length > 0 ? stored : [{ ...starter(), ...UNSYNCED, id: starterId, changedAt: 0 }])
        .map(
          (bot) =>
            shown.find(
              (old) =>
                old.id === bot.id && (old.changedAt === 0) === (bot.changedAt === 0) && isSameBot(old, bot),
            ) ?? bot,
        )
        .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || a.id.localeCompare(b.id));
      if (next.length !== shown.length || next.some((bot, index) => bot !== shown[index])) shown = next;
      return shown;
    });
    // A bot that changes elsewhere must not take the place of the open one.
    let openId = "";
    this.#current = computed(() => {
      const withId = (wanted: string): StoredBot | undefined => bots.value.find(({ id }) => id === wanted);
      const bot =
        withId(this.#chosen.value) ??
        withId(openId) ??
        bots.value.reduce((a, b) => (b.changedAt > a.changedAt ? b : a));
      openId = bot.id;
      return bot;
    });
    this.bots = bots;
    this.current = this.#current;
    this.versions = computed(() => afterChanges().versions(this.current.value.id));
  }

  choose(id: string): void {
    this.#chosen.value = id;
  }

  edit(code: string): void {
    const bot = this.#current.peek();
    if (code === bot.code) return;
    const keptAt = this.#folder.peek().versions(bot.id)[0]?.at ?? 0;
    const isDue = Math.abs(Date.now() - keptAt) >= VERSION_EVERY_MS;
    this.#change({ code }, isDue || cutLength(bot.code, code) >= LARGE_CUT);
  }

  /** The new bot becomes the current one. It gets a number if its name is taken. */
  add(bot: NamedBot): void {
    const folder = this.#folder.peek();
    const open = this.#current.peek();
    batch(() => {
      if (open.changedAt === 0 && !folder.bot(open.id)) folder.put(open);
      this.choose(folder.add(bot).id);
    });
  }

  keepVersion(): void {
    const { id, code, changedAt } = this.#current.peek();
    if (changedAt > 0) this.#folder.peek().keep(id, code);
  }

  /** The present code becomes a version first. */
  restore(code: string): void {
    this.#change({ code }, true);
  }

  rename(name: string): void {
    this.#change({ name: this.#folder.peek().freeName(name, this.#current.peek().id) }, false);
  }

  remove(id: string): void {
    this.#folder.peek().remove(id);
  }

  #change(change: Partial<NamedBot>, keepsVersion: boolean): void {
    const folder = this.#folder.peek();
    const bot = this.#current.peek();
    const stored = folder.bot(bot.id);
    batch(() => {
      // Another tab has changed the bot, and this tab has not heard of it yet.
      if (stored && stored.code !== bot.code) folder.add(stored);
      if (keepsVersion) folder.keep(bot.id, bot.code, bot.changedAt === 0);
      folder.put({
        ...(stored ?? { ...bot, ...UNSYNCED }),
        code: bot.code,
        ...change,
        changedAt: Date.now(),
        isSynced: false,
      });
    });
  }
}

/** Counts the characters that an edit removed or replaced. */
function cutLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}
