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
  /** The name of this browser has moved to a key that the browser does not have. */
  readonly isLockedOut = signal(false);
  /** The server cannot show a code again, so the page keeps a new one until it is closed. */
  readonly recoveryCode = signal<string | null>(null);
  /** This resolves when the key is known. A browser that has lost its storage may still have the cookie. */
  readonly ready: Promise<void>;
  readonly #keys = signal<StoredKeys>(loadKeys() ?? { key: newKey() });
  /** This is the key in the cookie, as far as the page knows. */
  #backup: Promise<string | null> | undefined;
  #renewedCookieOf: string | undefined;

  constructor(origin: string) {
    this.server = new GameServer(origin, { key: this.key });
    this.ready = loadKeys()
      ? Promise.resolve()
      : this.#readBackup().then((key) => this.#store(loadKeys() ?? { key: key ?? this.key }));
    effect(() => {
      const { pattern, head } = preferences.value;
      this.server.wear({ ...(pattern && { pattern }), ...(head && { head }) });
    });
  }

  get key(): string {
    return this.#keys.value.key;
  }

  get hasDatabase(): boolean {
    return this.features.value?.database ?? false;
  }

  /** Returns a clean-up function. */
  start(): () => void {
    void this.refresh();
    // The player may have replaced their link on another device while this page was in the background.
    const onFocus = (): void => void (this.me.value?.named && this.refresh());
    addEventListener("focus", onFocus);
    const stopFollowing = followKeys((keys) => {
      const isOther = keys.key !== this.key;
      this.#take(keys);
      if (isOther) void this.refresh();
    });
    return () => {
      stopFollowing();
      removeEventListener("focus", onFocus);
    };
  }

  /** If the server does not answer, the known values stay. */
  async refresh(): Promise<void> {
    await this.load().catch(() => undefined);
  }

  /** Rejects if the server does not answer. */
  async load(): Promise<Me | null> {
    this.features.value = await this.server.api.features();
    if (!this.hasDatabase) return (this.me.value = null);
    const { key } = this;
    const me = await this.server.account.me();
    const spare = me.named ? undefined : await this.#spareKey(key);
    if (key !== this.key) return this.me.value;
    if (spare !== undefined) return this.become(spare);
    if (!me.retired) return this.#show(me);
    this.isLockedOut.value = true;
    return this.#becomeGuest();
  }

  /** A new name gets a recovery code at once. If that fails, the page offers to make one. */
  async claim(name: string): Promise<void> {
    const isNew = !this.me.value?.named;
    const me = await this.server.account.claim(name);
    prefer({ name: me.named?.name ?? name });
    const code =
      isNew && !me.hasRecoveryCode ? await this.server.account.makeRecoveryCode().catch(() => null) : null;
    if (code !== null) this.recoveryCode.value = code;
    this.#show({ ...me, hasRecoveryCode: me.hasRecoveryCode || code !== null });
  }

  async makeRecoveryCode(): Promise<void> {
    this.recoveryCode.value = await this.server.account.makeRecoveryCode();
    this.me.value &&= { ...this.me.value, hasRecoveryCode: true };
  }

  whoHas(key: string): Promise<Me> {
    return this.#as(key).account.me();
  }

  /** Signs in with a named player's key. The matches of this browser's guest come along. */
  async become(key: string): Promise<Me | null> {
    const isGuest = !(await this.server.account.me()).named;
    const me = await (isGuest ? this.#as(key).account.takeGuest(this.key) : this.whoHas(key));
    prefer({ name: me.named?.name ?? "" });
    this.#store({ key });
    this.#show(me);
    return this.load();
  }

  /** Both keys are stored meanwhile, so that a lost answer cannot lose the name. The recovery code ends with the key. */
  async replaceKey(): Promise<void> {
    const { key, next = newKey() } = this.#keys.value;
    this.#store({ key, next });
    try {
      const me = await this.server.account.replaceKey(next);
      this.#store({ key: next });
      this.#show(me);
    } catch (error) {
      await this.refresh();
      if (this.key !== next) throw error;
    }
    await this.makeRecoveryCode();
  }

  async signOut(): Promise<void> {
    await this.server.cookie.clear();
    this.#backup = Promise.resolve(null);
    await this.#becomeGuest();
  }

  async deleteData(): Promise<void> {
    await this.server.account.deleteData();
    await this.signOut();
  }

  #becomeGuest(): Promise<Me | null> {
    prefer({ name: "" });
    this.#store({ key: newKey() });
    this.me.value = null;
    return this.load();
  }

  /** Finds a key that has a name: one that was to replace this key, perhaps in another tab, or the cookie's. */
  async #spareKey(key: string): Promise<string | undefined> {
    const stored = loadKeys() ?? this.#keys.value;
    for (const spare of [stored.next, stored.key, await this.#readBackup()])
      if (spare && spare !== key && (await this.whoHas(spare)).named) return spare;
    return undefined;
  }

  #readBackup(): Promise<string | null> {
    return (this.#backup ??= this.server.cookie.read().catch(() => null));
  }

  /** Only a named player gets the cookie, so a guest's key never replaces it. */
  #show(me: Me): Me {
    if (me.named) this.isLockedOut.value = false;
    if (me.named && this.#renewedCookieOf !== this.key) {
      this.#renewedCookieOf = this.key;
      this.#backup = Promise.resolve(null);
      this.server.cookie.write().catch(() => (this.#renewedCookieOf = undefined));
    }
    return (this.me.value = me);
  }

  #as(key: string): GameServer {
    return new GameServer(this.server.origin, { key });
  }

  #store(keys: StoredKeys): void {
    storeKeys(keys);
    this.#take(keys);
  }

  #take(keys: StoredKeys): void {
    if (keys.key !== this.key) {
      this.recoveryCode.value = null;
      this.#renewedCookieOf = undefined;
    }
    this.#keys.value = keys;
    this.server.useKey(keys.key);
  }
}

export const PlayerContext = createContext<OwnPlayer | null>(null);

export function useOwnPlayer(): OwnPlayer {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("There is no player around this component");
  return player;
}
