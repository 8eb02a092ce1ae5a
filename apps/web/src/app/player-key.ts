import { signal } from "@preact/signals";
import { type GameServer, isKey, newKey } from "@zmeika/client";
import { IS_STATIC_SITE } from "./hosting.ts";
import { readStored, writeStored } from "./storage.ts";

const STORED_AS = "zmeika.player";

/** A browser without a key waits this long for its cookie, before the page is shown. */
const COOKIE_WAIT_MS = 2000;

export interface StoredKeys {
  readonly key: string;
  /** The server was asked to replace `key` with this key, and has not answered yet. */
  readonly next?: string | undefined;
  /** This is a guest's key, because the browser's name has moved to a key that the browser does not have. */
  readonly isLockedOut?: true | undefined;
}

/** Keeps this browser's key in its storage and in the server's cookie, and makes the server's client use it. */
export class PlayerKey {
  readonly stored = signal<StoredKeys>(loadKeys() ?? { key: newKey() });
  /** This resolves when the key is known. A browser that has lost its storage may still have the cookie. */
  readonly ready: Promise<void>;
  readonly #server: GameServer;
  /** This is undefined until the cookie has been read or written. */
  #inCookie: string | null | undefined;
  #backedUp: string | undefined;

  constructor(server: GameServer) {
    this.#server = server;
    server.useKey(this.key);
    const timeout = (): Promise<null> => new Promise((resolve) => setTimeout(resolve, COOKIE_WAIT_MS, null));
    this.ready = loadKeys()
      ? Promise.resolve()
      : Promise.race([IS_STATIC_SITE ? null : this.#readCookie().catch(() => null), timeout()]).then((key) =>
          this.store(loadKeys() ?? { key: key ?? this.key }),
        );
  }

  get key(): string {
    return this.stored.value.key;
  }

  store(keys: StoredKeys): void {
    writeStored("localStorage", STORED_AS, { version: 1, ...keys });
    this.#take(keys);
  }

  /** Takes over the keys that other tabs store, and reports a new key. Returns a clean-up function. */
  follow(onOther: () => void): () => void {
    const onStorage = ({ key }: StorageEvent): void => {
      const keys = key === STORED_AS && loadKeys();
      const before = this.key;
      if (keys) this.#take(keys);
      if (this.key !== before) onOther();
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }

  /** Lists the other keys that may be this browser's. It rejects if the cookie cannot be read. */
  async spares(): Promise<string[]> {
    const { key, next } = loadKeys() ?? this.stored.value;
    return [next, key, await this.#readCookie()].filter(
      (spare): spare is string => Boolean(spare) && spare !== this.key,
    );
  }

  /** Call this only for a named player, so that a guest's key never replaces the cookie. */
  backUp(): void {
    if (this.#backedUp === this.key) return;
    this.#backedUp = this.#inCookie = this.key;
    this.#server.cookie.write().catch(() => (this.#backedUp = undefined));
  }

  async clearCookie(): Promise<void> {
    await this.#server.cookie.clear();
    this.#inCookie = null;
    this.#backedUp = undefined;
  }

  async #readCookie(): Promise<string | null> {
    if (this.#inCookie === undefined) this.#inCookie = await this.#server.cookie.read();
    return this.#inCookie;
  }

  #take(keys: StoredKeys): void {
    // Another tab may have signed out, so what this tab knows of the cookie is outdated.
    if (keys.key !== this.key) this.#inCookie = this.#backedUp = undefined;
    this.stored.value = keys;
    this.#server.useKey(keys.key);
  }
}

/** Storage belongs to one origin, so no server is ever shown another's key. */
function loadKeys(): StoredKeys | null {
  const { key, next, isLockedOut } = readStored("localStorage", STORED_AS);
  if (typeof key !== "string" || !isKey(key)) return null;
  return {
    key,
    next: typeof next === "string" && isKey(next) ? next : undefined,
    isLockedOut: isLockedOut === true || undefined,
  };
}
