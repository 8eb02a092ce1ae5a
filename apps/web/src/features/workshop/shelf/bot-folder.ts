import { BOT_LANGUAGES, type BotCode } from "@zmeika/client";
import type { OwnStorage } from "../../../app/own-storage.ts";
import { thinned, type Version } from "./versions.ts";

export type NamedCode = BotCode & { readonly name: string };
export type OwnBot = NamedCode & { readonly id: string };

export interface StoredBot extends OwnBot {
  /** This is in milliseconds since 1970. It is 0 for the starter, until somebody changes it. */
  readonly changedAt: number;
}

export const MOST_BOTS = 20;
export const MAX_NAME_LENGTH = 24;

export function newBotId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export function isSameBot(a: NamedCode, b: NamedCode): boolean {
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
    const { name, language, code, changedAt } = this.#storage.read(`${this.name}/bot.${id}`);
    if (typeof code !== "string") return null;
    return {
      id,
      code,
      name: typeof name === "string" ? name : "bot",
      language: BOT_LANGUAGES.find((each) => each === language) ?? "python",
      changedAt: typeof changedAt === "number" ? changedAt : 1,
    };
  }

  put({ id, name, language, code, changedAt }: StoredBot): void {
    this.#storage.write(`${this.name}/bot.${id}`, { name, language, code, changedAt });
  }

  /** Stores a new bot, under a name that no other has. */
  add({ name, language, code }: NamedCode): StoredBot {
    const bot = { id: newBotId(), name: this.freeName(name), language, code, changedAt: Date.now() };
    this.put(bot);
    return bot;
  }

  remove(id: string): void {
    for (const kind of ["bot", "versions"]) this.#storage.write(`${this.name}/${kind}.${id}`, null);
  }

  /** The newest comes first. */
  versions(id: string): Version[] {
    const { versions } = this.#storage.read(`${this.name}/versions.${id}`);
    return Array.isArray(versions) ? versions.filter(isVersion) : [];
  }

  /** Makes the code the newest version, even if this computer's clock is behind. */
  keep(id: string, code: string): void {
    const versions = this.versions(id);
    const [newest] = versions;
    if (newest?.code === code || code.trim() === "") return;
    this.putVersions(id, [{ at: Math.max(Date.now(), (newest?.at ?? 0) + 1), code }, ...versions]);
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
    const tidy = cut(wanted.replace(/[\s\p{C}]+/gu, " ").trim(), MAX_NAME_LENGTH) || "bot";
    let name = tidy;
    for (let number = 2; taken.includes(name.toLowerCase()); number++)
      name = `${cut(tidy.replace(/ \d+$/, ""), MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
    return name;
  }
}

function isVersion(value: unknown): value is Version {
  const { at, code } = (value ?? {}) as Partial<Record<keyof Version, unknown>>;
  return typeof at === "number" && typeof code === "string";
}
