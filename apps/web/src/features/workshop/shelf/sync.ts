import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { GameServer, type Me, Refusal, SAVE_INTERVAL_MS } from "@zmeika/client";
import { BotFolder, isSameBot, isTooLarge, type StoredBot } from "./bot-folder.ts";
import { takeBack } from "./left-behind.ts";
import { hashOf, mergeBot, mergeList, type OnSplit } from "./merge.ts";
import type { Owner } from "./shelf.ts";

const RETRY_MS = 10_000;

export interface Player extends Owner {
  readonly key: string;
  readonly me: ReadonlySignal<Me | null>;
  readonly server: GameServer;
}

/** A guest's bots are `here`. They are `waiting` if the server did not take them, and `unsaved` if nothing did. */
export type SaveState = "here" | "sending" | "synced" | "waiting" | "unsaved";

/** A request belongs to the player who began it. Its reply is dropped if they have left. */
interface Turn {
  readonly folder: BotFolder;
  readonly server: GameServer;
  readonly apply: (change: () => void) => void;
}

const syncs = new WeakMap<Player, Sync>();

/** Returns the player's one Sync, which works in the background from the first call on. */
export function syncOf(player: Player): Sync {
  const sync = syncs.get(player) ?? untracked(() => new Sync(player));
  syncs.set(player, sync);
  return sync;
}

/** Keeps a named player's folder and the server alike, with one request at a time and a pause after each. */
export class Sync {
  readonly state: ReadonlySignal<SaveState>;
  /** This is the server's reason for not taking a bot. */
  readonly refusal = computed(() => [...this.#refused.value.values()][0]);
  /** The bot `name` was changed in two places, and the code from here went into `copy`. */
  readonly split = signal<{ readonly name: string; readonly copy: string } | null>(null);
  onSplit: ((from: string, to: string) => void) | undefined;

  readonly #player: Player;
  /** These bots wait for the next retry, so that they do not hold up the others. */
  readonly #refused = signal<ReadonlyMap<string, Refusal>>(new Map());
  readonly #hasFailed = signal(false);
  /** The last list showed that nobody has changed these deleted bots. */
  #deletable: readonly string[] = [];
  #wantsList = true;
  #queue: Promise<unknown> = Promise.resolve();
  #isBusy = false;
  #isStopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryAt = 0;

  constructor(player: Player) {
    this.#player = player;
    this.state = computed(() => {
      const { storage, folder, me } = player;
      const isNamed = Boolean(me.value?.named);
      storage.track();
      const { hasUnsaved } = storage;
      const unsent = new BotFolder(storage, folder).bots().filter(isUnsent);
      const isStuck =
        this.#hasFailed.value ||
        unsent.some(({ id, code }) => this.#refused.value.has(id) || isTooLarge(code));
      if (!isNamed || (isStuck && unsent.length > 0))
        return hasUnsaved ? "unsaved" : isNamed ? "waiting" : "here";
      return unsent.length > 0 ? "sending" : "synced";
    });
    let key = player.key;
    effect(() => {
      if (key !== player.key) {
        key = player.key;
        this.#wantsList = true;
        this.#refused.value = new Map();
        this.split.value = null;
      }
      if (player.me.value?.named) this.#wake();
    });
    // Another tab sends its own edits.
    player.storage.writes.subscribe(() => this.#wake());
  }

  /** Ends the work in the background. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#isStopped = true;
  }

  /** Looks for changes that were made on other computers. */
  refresh(): void {
    this.#wantsList = true;
    this.#wake();
  }

  /** Makes the most urgent request. Resolves with false if there was none, or if the server did not answer. */
  step(): Promise<boolean> {
    const done = this.#queue.then(() => this.#request());
    this.#queue = done;
    return done;
  }

  /** Sends everything without pauses. */
  async flush(until?: AbortSignal): Promise<void> {
    this.#refused.value = new Map();
    while (!until?.aborted && (await this.step()));
  }

  #wake(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#after(0);
  }

  #after(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => void this.#work(), ms);
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    if (Date.now() >= this.#retryAt) this.#refused.value = new Map();
    if (await this.step()) this.#after(SAVE_INTERVAL_MS);
    // The pause varies, so that a class does not come back all at once.
    else if (this.#hasFailed.value) this.#after(RETRY_MS * (0.5 + Math.random()));
    else {
      this.#isBusy = false;
      if (this.#refused.value.size > 0) this.#after(RETRY_MS);
    }
  }

  async #request(): Promise<boolean> {
    const { key, storage, folder: name, me, server } = this.#player;
    const folder = new BotFolder(storage, name);
    const turn: Turn = {
      folder,
      server: new GameServer(server.origin, { key }),
      apply: (change) => {
        if (key === this.#player.key) batch(change);
      },
    };
    const bots = folder.bots().filter(({ id, code }) => !this.#refused.value.has(id) && !isTooLarge(code));
    const [removed] = folder.removed();
    const bot = bots.find(isUnsent) ?? bots.find(({ id }) => folder.unsentVersions(id).length > 0);
    const wantsList = this.#wantsList || (removed && !this.#deletable.includes(removed.id));
    const isIdle = !me.value?.named || (!wantsList && !removed && !bot);
    try {
      if (isIdle) return (this.#hasFailed.value = false);
      if (wantsList) await this.#list(turn);
      else if (removed) {
        await turn.server.savedBots.delete(removed.id);
        turn.apply(() => folder.bot(removed.id) ?? folder.forget(removed.id));
      } else if (bot) await this.#save(turn, bot);
      this.#hasFailed.value = false;
      return true;
    } catch {
      // The request may have arrived, and the list will tell.
      this.#wantsList = this.#hasFailed.value = true;
      return false;
    }
  }

  async #list({ folder, server, apply }: Turn): Promise<void> {
    this.#wantsList = false;
    const before = folder.bots();
    const list = await server.savedBots.list();
    // A server that no longer knows the key lists nothing too, and that must not delete the only copies.
    if (list.length === 0 && before.some(({ isSynced }) => isSynced) && !(await server.account.me()).named)
      return;
    apply(() => {
      const known = new Set(folder.bots().map(({ id }) => id));
      takeBack(
        this.#player.storage,
        folder,
        list.map(({ id }) => id),
      );
      const returned = folder.bots().filter(({ id }) => !known.has(id));
      mergeList(folder, list, [...before, ...returned], this.#onSplit);
      this.#deletable = folder.removed().map(({ id }) => id);
    });
  }

  /** Sends the bot if it has changed, or else the oldest of its versions that the server lacks. */
  async #save({ folder, server, apply }: Turn, bot: StoredBot): Promise<void> {
    const { id, name, language } = bot;
    const [version] = folder.unsentVersions(id);
    const code = bot.isSynced && version ? version.code : bot.code;
    const keepVersion = code === version?.code;
    // The server keeps a stale save as a version and leaves the bot as it is, which is what an earlier version needs.
    const isEarlier = code !== bot.code;
    const request = { name, language, code, keepVersion, revision: isEarlier ? 0 : bot.revision };
    if (!isEarlier) folder.put({ ...bot, sent: hashOf(bot) });
    const reply = await server.savedBots.save(id, request).catch((error: unknown) => {
      if (error instanceof Refusal && error.reason !== "unavailable") return error;
      throw error;
    });
    apply(() => {
      const now = folder.bot(id);
      if (!now) return;
      if (reply instanceof Refusal) {
        this.#refused.value = new Map(this.#refused.value).set(id, reply);
        this.#retryAt = Date.now() + RETRY_MS / 2;
        return;
      }
      if (keepVersion)
        folder.putVersions(
          id,
          folder.versions(id).map((each) => (each.code === code ? { ...each, isSent: true } : each)),
        );
      // Another tab may have had a later reply.
      if (now.revision !== bot.revision) return;
      if (reply.newer) mergeBot(folder, reply.newer, this.#onSplit);
      else folder.put({ ...now, revision: reply.revision, sent: "", isSynced: isSameBot(now, request) });
    });
  }

  readonly #onSplit: OnSplit = (saved, copy) => {
    this.split.value = { name: saved.name, copy: copy.name };
    this.onSplit?.(saved.id, copy.id);
  };
}

function isUnsent({ isSynced, changedAt }: StoredBot): boolean {
  return !isSynced && changedAt > 0;
}
