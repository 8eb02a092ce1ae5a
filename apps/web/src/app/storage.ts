// A browser throws on any access to a storage that the user has blocked. The game works without a storage.

/** This IndexedDB database holds a teacher's unfinished contests, with the pupils' code. */
export const CONTEST_DATABASE = "zmeika.contests";

type Area = "localStorage" | "sessionStorage";

/** Returns an empty object unless an object is stored. The caller must check the fields. */
export function readStored(area: Area, key: string): Readonly<Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(window[area].getItem(key) ?? "null");
    return typeof value === "object" ? { ...value } : {};
  } catch {
    return {};
  }
}

export function storedKeys(area: Area): string[] {
  try {
    return Object.keys(window[area]);
  } catch {
    return [];
  }
}

export function dropContests(): void {
  try {
    indexedDB.deleteDatabase(CONTEST_DATABASE);
  } catch {
    // A blocked storage holds none.
  }
}

/** Null removes the key. Returns false if the storage is blocked or full. */
export function writeStored(area: Area, key: string, value: object | null): boolean {
  try {
    if (value) window[area].setItem(key, JSON.stringify(value));
    else window[area].removeItem(key);
    return true;
  } catch {
    // The value lasts as long as the page.
    return false;
  }
}
