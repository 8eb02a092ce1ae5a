import { isKey, newKey } from "@zmeika/client";
import { readStored, writeStored } from "./storage.ts";

const STORED_AS = "zmeika.player";

/** Storage belongs to one origin, so no server is ever shown another's key. */
export function playerKey(): string {
  const { key } = readStored("localStorage", STORED_AS);
  if (typeof key === "string" && isKey(key)) return key;
  const fresh = newKey();
  writeStored("localStorage", STORED_AS, { version: 1, key: fresh });
  return fresh;
}
