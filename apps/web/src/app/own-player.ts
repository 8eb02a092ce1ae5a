import { batch, effect, signal } from "@preact/signals";
import { type Features, GameServer, type Me, newKey, refusalFor } from "@zmeika/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type * as Handover from "../features/workshop/shelf/handover.ts";
import { IS_STATIC_SITE } from "./hosting.ts";
import { OwnStorage, shortHash } from "./own-storage.ts";
import { PlayerKey, type StoredKeys } from "./player-key.ts";
import { prefer, preferences } from "./preferences.ts";
import { dropContests, writeStored } from "./storage.ts";

/** The keys of the bots that play from this browser are stored under this name. */
export const BOT_KEYS = "zmeika.botKeys";

/** A page that opened without a connection asks this often whether the server is back. */
const RETRY_MS = 10_000;

const NO_FEATURES: Features = { database: false, chat: false, maps: false };

/** Holds the player whom this browser is signed in as, and the features that the server offers. */
export class OwnPlayer {
  readonly server: GameServer;
  /** Both are null until the server has answered, and `me` stays so without a database. */
  readonly features = signal<Features | null>(null);
  readonly me = signal<Me | null>(null);
  /** The server cannot show a code again, so this holds a new one until the player has seen it. */
  readonly recoveryCode = signal<string | null>(null);
  readonly storage: OwnStorage;
  readonly #keys: PlayerKey;

  constructor(origin: string, storage = new OwnStorage()) {
    this.storage = storage;
    this.server = new GameServer(origin);
    this.#keys = new PlayerKey(this.server);
    effect(() => {
      const { pattern, head } = preferences.value;
      this.server.wear({ ...(pattern && { pattern }), ...(head && { head }) });
    });
  }

  /** This resolves when the key is known. */
  get ready(): Promise<void> {
    return this.#keys.ready;
  }

  get key(): string {
    return this.#keys.key;
  }

  /** The player's work is in this folder of `storage`. Its name stays behind, so it must not give the key away. */
  get folder(): string {
    return shortHash(this.key);
  }

  get isLockedOut(): boolean {
    return this.#keys.stored.value.isLockedOut === true && !this.me.value?.named;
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
    const isUnknown = (): boolean => !this.features.value || (this.hasDatabase && !this.me.value);
    const retries = setInterval(() => void (isUnknown() && this.refresh()), RETRY_MS);
    const stopFollowing = this.#keys.follow(() => void this.refresh());
    return () => {
      stopFollowing();
      clearInterval(retries);
      removeEventListener("focus", onFocus);
    };
  }

  /** If the server does not answer, the known values stay. */
  async refresh(): Promise<void> {
    await this.load().catch(() => undefined);
  }

  /** Rejects if the server does not answer. */
  async load(): Promise<Me | null> {
    this.features.value = IS_STATIC_SITE ? NO_FEATURES : await this.server.api.features();
    if (!this.hasDatabase) return (this.me.value = null);
    const { key } = this;
    const me = await this.server.account.me();
    const spare = me.named ? undefined : await this.#namedSpareKey();
    if (key !== this.key) return this.me.value;
    if (spare !== undefined) return this.become(spare);
    return me.retired ? this.#becomeGuest({ isLockedOut: true }) : this.#show(me);
  }

  /** A new name gets a recovery code at once. If that fails, the page offers to make one. */
  async claim(name: string): Promise<void> {
    const { key } = this;
    const isNew = !this.me.value?.named;
    // With a key that is out of date, a claim would make a second player and could lose the first.
    await this.load();
    if (key !== this.key && !this.me.value?.named) throw refusalFor("keyRetired");
    if (isNew && this.me.value?.named) return;
    const me = await this.server.account.claim(name);
    prefer({ name: me.named?.name ?? name });
    if (isNew) (await this.#shelf())?.bringAlong(this);
    if (isNew) this.recoveryCode.value = await this.server.account.makeRecoveryCode().catch(() => null);
    this.#show({ ...me, hasRecoveryCode: me.hasRecoveryCode || this.recoveryCode.value !== null });
  }

  async makeRecoveryCode(): Promise<void> {
    this.recoveryCode.value = await this.server.account.makeRecoveryCode();
    this.me.value &&= { ...this.me.value, hasRecoveryCode: true };
  }

  whoHas(key: string): Promise<Me> {
    return new GameServer(this.server.origin, { key }).account.me();
  }

  /** Signs in with a named player's key. The matches and the work of this browser's guest come along. */
  async become(key: string): Promise<Me | null> {
    const { folder } = this;
    const before = await this.whoHas(this.key);
    const shelf = await this.#shelf();
    if (before.named) await shelf?.sendAll(this);
    const me = await new GameServer(this.server.origin, { key }).account.takeGuest(this.key);
    prefer({ name: me.named?.name ?? "" });
    batch(() => {
      if (!before.named && !before.retired) shelf?.bringAlong(this);
      if (before.named) this.#keys.store({ key });
      else this.#takeWorkTo(key);
      if (this.folder !== folder) shelf?.leave(this.storage, folder);
      this.#show(me);
    });
    return this.load();
  }

  /** Both keys are stored meanwhile, so that a lost answer cannot lose the name. The recovery code ends with the key. */
  async replaceKey(): Promise<void> {
    const { key, next = newKey() } = this.#keys.stored.value;
    this.recoveryCode.value = null;
    this.#keys.store({ key, next });
    try {
      const me = await this.server.account.replaceKey(next);
      this.#takeWorkTo(next);
      this.#show(me);
    } catch (error) {
      await this.refresh();
      if (this.key !== next) throw error;
    }
    await this.makeRecoveryCode();
  }

  async signOut(): Promise<void> {
    await (await this.#shelf())?.sendAll(this);
    await this.#keys.clearCookie();
    await this.#becomeGuest();
  }

  async deleteData(): Promise<void> {
    await this.server.account.deleteData();
    this.storage.move(this.folder, null);
    await this.signOut();
  }

  async #becomeGuest(note: Pick<StoredKeys, "isLockedOut"> = {}): Promise<Me | null> {
    const { folder } = this;
    const shelf = this.#shelf();
    prefer({ name: "" });
    for (const area of ["localStorage", "sessionStorage"] as const) writeStored(area, BOT_KEYS, null);
    dropContests();
    batch(() => {
      this.#keys.store({ key: newKey(), ...note });
      this.me.value = null;
    });
    (await shelf)?.leave(this.storage, folder);
    return this.load();
  }

  #takeWorkTo(key: string): void {
    batch(() => {
      this.storage.move(this.folder, shortHash(key));
      this.#keys.store({ key });
    });
  }

  /** Fetches the code that hands the workshop's bots over, but only if the player has any. */
  async #shelf(): Promise<typeof Handover | null> {
    if (this.storage.list(`${this.folder}/`).length === 0) return null;
    return import("../features/workshop/shelf/handover.ts").catch(() => null);
  }

  async #namedSpareKey(): Promise<string | undefined> {
    for (const spare of await this.#keys.spares()) if ((await this.whoHas(spare)).named) return spare;
    return undefined;
  }

  #show(me: Me): Me {
    if (me.named) this.#keys.backUp();
    return (this.me.value = me);
  }
}

export const PlayerContext = createContext<OwnPlayer | null>(null);

export function useOwnPlayer(): OwnPlayer {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("There is no player around this component");
  return player;
}
