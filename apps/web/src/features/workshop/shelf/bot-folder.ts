import { BOT_LANGUAGES, MAX_BOT_NAME_LENGTH, MAX_CODE_BYTES, type NamedBot } from "@zmeika/client";
import type { OwnStorage } from "../../../app/own-storage.ts";
import { thinned, type Version } from "./versions.ts";

export type OwnBot = NamedBot & { readonly id: string };

/** This is what the browser knows of the server's copy of a bot. */
export interface Known {
  /** The code here began as this revision. It is 0 if the server has never had the bot. */
  readonly revision: number;
  /** This is the hash of a save whose reply has not come, or is empty. */
  readonly sent: string;
}

export interface StoredBot extends OwnBot, Known {
  /** The server had exactly this bot. */
  readonly isSynced: boolean;
  /** This is in milliseconds since 1970. It is 0 for the starter, until somebody changes it. */
  readonly changedAt: number;
}

export const UNSYNCED = { revision: 0, sent: "", isSynced: false } as const;

export function isTooLarge(code: string): boolean {
  return code.length > MAX_CODE_BYTES || new TextEncoder().encode(code).length > MAX_CODE_BYTES;
}

export function newBotId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export function isSameBot(a: NamedBot, b: NamedBot): boolean {
  return a.code === b.code && a.name === b.name && a.language === b.language;
}

/** Reads and writes one player's bots. Each bot has its own entries, so two tabs never overwrite each other's bots. */
export class BotFolder {
  readonly #storage: OwnStorage;
  readonly name: string;

  constructor(storage: OwnStorage, name: string) {
    this.#storage = storage;
    this.name = name;
  }

  bots(): StoredBot[] {
    return this.#storage.list(`${this.name}/bot.`).flatMap((id) => this.bot(id) ?? []);
  }

  /** Returns null if there is no such bot. Damaged fields are mended, so that the code is not lost. */
  bot(id: string): StoredBot | null {
    const entry = this.#storage.read(`${this.name}/bot.${id}`);
    const { name, language, code, changedAt, isSynced } = entry;
    if (typeof code !== "string") return null;
    return {
      id,
      code,
      name: typeof name === "string" ? name : "bot",
      language: BOT_LANGUAGES.find((each) => each === language) ?? "python",
      changedAt: typeof changedAt === "number" ? changedAt : 1,
      isSynced: isSynced === true,
      ...knownIn(entry),
    };
  }

  put({ id, ...entry }: StoredBot): void {
    this.#storage.write(`${this.name}/bot.${id}`, entry);
  }

  /** Stores a new bot, under a name that no other has. */
  add({ name, language, code }: NamedBot): StoredBot {
    const bot = {
      id: newBotId(),
      name: this.freeName(name),
      language,
      code,
      changedAt: Date.now(),
      ...UNSYNCED,
    };
    this.put(bot);
    return bot;
  }

  /** Deletes a bot here, and notes that the server must delete it too. */
  remove(id: string): void {
    const { revision, sent } = this.bot(id) ?? UNSYNCED;
    this.forget(id);
    if (revision > 0 || sent) this.#storage.write(`${this.name}/removed.${id}`, { revision, sent });
  }

  removed(): (Known & { readonly id: string })[] {
    const start = `${this.name}/removed.`;
    return this.#storage.list(start).map((id) => ({ id, ...knownIn(this.#storage.read(start + id)) }));
  }

  /** Drops all that this browser has of a bot. */
  forget(id: string): void {
    for (const kind of ["bot", "versions", "removed"])
      this.#storage.write(`${this.name}/${kind}.${id}`, null);
  }

  /** The newest comes first. */
  versions(id: string): Version[] {
    const { versions } = this.#storage.read(`${this.name}/versions.${id}`);
    return Array.isArray(versions) ? versions.filter(isVersion) : [];
  }

  /** Makes the code the newest version, even if this computer's clock is behind. */
  keep(id: string, code: string, isSent = false): void {
    const versions = this.versions(id);
    const [newest] = versions;
    if (newest?.code === code || code.trim() === "") return;
    this.putVersions(id, [{ at: Math.max(Date.now(), (newest?.at ?? 0) + 1), code, isSent }, ...versions]);
  }

  /** The oldest comes first. */
  unsentVersions(id: string): Version[] {
    return this.versions(id)
      .filter(({ isSent, code }) => !isSent && !isTooLarge(code))
      .reverse();
  }

  putVersions(id: string, versions: readonly Version[]): void {
    this.#storage.write(`${this.name}/versions.${id}`, { versions: thinned(versions) });
  }

  /** Tidies a name, and adds a number if a bot other than `ownId` has it. */
  freeName(wanted: string, ownId?: string): string {
    const taken = this.bots().flatMap(({ id, name }) => (id === ownId ? [] : name.toLowerCase()));
    const cut = (text: string, length: number): string =>
      text
        .slice(0, length)
        .replace(/\p{Cs}/gu, "")
        .trim();
    const tidy = cut(wanted.replace(/[\s\p{C}]+/gu, " ").trim(), MAX_BOT_NAME_LENGTH) || "bot";
    let name = tidy;
    for (let number = 2; taken.includes(name.toLowerCase()); number++)
      name = `${cut(tidy.replace(/ \d+$/, ""), MAX_BOT_NAME_LENGTH - ` ${number}`.length)} ${number}`;
    return name;
  }
}

function knownIn({ revision, sent }: Readonly<Record<string, unknown>>): Known {
  return {
    revision: typeof revision === "number" ? revision : 0,
    sent: typeof sent === "string" ? sent : "",
  };
}

function isVersion(value: unknown): value is Version {
  const { at, code } = (value ?? {}) as Partial<Record<keyof Version, unknown>>;
  return typeof at === "number" && typeof code === "string";
}
