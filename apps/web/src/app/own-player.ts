import { effect, signal } from "@preact/signals";
import { type Features, GameServer, type Me, newKey } from "@zmeika/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { followKeys, loadKeys, type StoredKeys, storeKeys } from "./player-key.ts";
import { prefer, preferences } from "./preferences.ts";

/** Holds the player whom this browser is signed in as, and the features that the server offers. */
export class OwnPlayer {
  readonly server: GameServer;
  /** Both are null until the server has answered, and `me` stays so without a database. */
  readonly features = signal<Features | null>(null);
  readonly me = signal<Me | null>(null);
  #keys = loadKeys();

  constructor(origin: string) {
    this.server = new GameServer(origin, { key: this.#keys.key });
    effect(() => {
      const { pattern, head } = preferences.value;
      this.server.wear({ ...(pattern && { pattern }), ...(head && { head }) });
    });
  }

  get key(): string {
    return this.#keys.key;
  }

  get hasDatabase(): boolean {
    return this.features.value?.database ?? false;
  }

  /** Returns a clean-up function. */
  start(): () => void {
    void this.refresh();
    return followKeys((keys) => {
      const isOther = keys.key !== this.key;
      this.#take(keys);
      if (isOther) void this.refresh();
    });
  }

  /** If the server does not answer, the known values stay. */
  async refresh(): Promise<void> {
    await this.load().catch(() => undefined);
  }

  /** Rejects if the server does not answer. */
  async load(): Promise<Me | null> {
    this.features.value = await this.server.api.features();
    if (!this.hasDatabase) return (this.me.value = null);
    const { key, next } = this.#keys;
    const me = await this.server.account.me();
    if (key !== this.key) return this.me.value;
    if (!me.named && next !== undefined && (await this.whoHas(next)).named) return this.become(next);
    return (this.me.value = me);
  }

  async claim(name: string): Promise<void> {
    this.me.value = await this.server.account.claim(name);
    prefer({ name: this.me.value.named?.name ?? name });
  }

  whoHas(key: string): Promise<Me> {
    return new GameServer(this.server.origin, { key }).account.me();
  }

  become(key: string): Promise<Me | null> {
    this.#store({ key });
    this.me.value = null;
    return this.load();
  }

  /** Both keys are stored meanwhile, so that a lost answer cannot lose the name. */
  async replaceKey(): Promise<void> {
    const { key, next = newKey() } = this.#keys;
    this.#store({ key, next });
    try {
      this.me.value = await this.server.account.replaceKey(next);
      this.#store({ key: next });
    } catch (error) {
      await this.refresh();
      if (this.key !== next) throw error;
    }
  }

  async deleteData(): Promise<void> {
    await this.server.account.deleteData();
    prefer({ name: "" });
    await this.load();
  }

  #store(keys: StoredKeys): void {
    storeKeys(keys);
    this.#take(keys);
  }

  #take(keys: StoredKeys): void {
    this.#keys = keys;
    this.server.useKey(keys.key);
  }
}

export const PlayerContext = createContext<OwnPlayer | null>(null);

export function useOwnPlayer(): OwnPlayer {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("There is no player around this component");
  return player;
}
