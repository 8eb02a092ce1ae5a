import { signal } from "@preact/signals";
import { readStored, storedKeys, writeStored } from "./storage.ts";

export const OWN_PREFIX = "zmeika.own.";

type Entry = Readonly<Record<string, unknown>>;

export interface Disk {
  read(name: string): Entry;
  write(name: string, value: object | null): boolean;
  names(): string[];
}

const LOCAL_STORAGE: Disk = {
  read: (name) => readStored("localStorage", name),
  write: (name, value) => writeStored("localStorage", name, value),
  names: () => storedKeys("localStorage"),
};

export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** Stores each player's work in a folder of its own, because several people may share a browser. */
export class OwnStorage {
  /** This counts the writes of this tab. */
  readonly writes = signal(0);
  readonly #changes = signal(0);
  /** A full or blocked storage refused these entries, so they last only as long as the page. */
  readonly #refused = new Map<string, object>();
  readonly #disk: Disk;

  constructor(disk = LOCAL_STORAGE) {
    this.#disk = disk;
  }

  get hasUnsaved(): boolean {
    return this.#refused.size > 0;
  }

  /** Lists the rest of each path that starts with `start`. A path is a folder, a slash and a name. */
  list(start: string): string[] {
    const prefix = OWN_PREFIX + start;
    return [...new Set([...this.#disk.names(), ...this.#refused.keys()])]
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
  }

  read(path: string): Entry {
    return { ...(this.#refused.get(OWN_PREFIX + path) ?? this.#disk.read(OWN_PREFIX + path)) };
  }

  /** Null removes the entry. Refused entries are tried again, since there may be room now. */
  write(path: string, value: object | null): void {
    if (value) this.#refused.set(OWN_PREFIX + path, value);
    else {
      this.#refused.delete(OWN_PREFIX + path);
      this.#disk.write(OWN_PREFIX + path, null);
    }
    for (const [name, entry] of this.#refused) if (this.#disk.write(name, entry)) this.#refused.delete(name);
    this.noteChange();
    this.writes.value = this.writes.peek() + 1;
  }

  /** Moves a folder's entries into another folder, or deletes them if that is null. */
  move(from: string, to: string | null): void {
    if (from === to) return;
    for (const name of this.list(`${from}/`)) {
      const entry = this.read(`${from}/${name}`);
      // Removing it first makes room in a full storage.
      this.write(`${from}/${name}`, null);
      if (to) this.write(`${to}/${name}`, entry);
    }
  }

  /** Makes the calling signal or effect follow the changes by any tab. */
  track(): number {
    return this.#changes.value;
  }

  noteChange(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }
}
