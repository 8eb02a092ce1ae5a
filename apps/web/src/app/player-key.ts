import { isKey } from "@zmeika/client";
import { readStored, writeStored } from "./storage.ts";

const STORED_AS = "zmeika.player";

export interface StoredKeys {
  readonly key: string;
  /** The server was asked to replace `key` with this key, and has not answered yet. */
  readonly next?: string | undefined;
}

/** Storage belongs to one origin, so no server is ever shown another's key. */
export function loadKeys(): StoredKeys | null {
  const { key, next } = readStored("localStorage", STORED_AS);
  if (typeof key === "string" && isKey(key))
    return { key, next: typeof next === "string" && isKey(next) ? next : undefined };
  return null;
}

export function storeKeys(keys: StoredKeys): void {
  writeStored("localStorage", STORED_AS, { version: 1, ...keys });
}

/** Tells when another tab has stored a key. Returns a clean-up function. */
export function followKeys(report: (keys: StoredKeys) => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    const keys = key === STORED_AS && loadKeys();
    if (keys) report(keys);
  };
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}
