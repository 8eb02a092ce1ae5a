// A browser throws on any access to a storage that the user has blocked. The game works without a storage.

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

/** Null removes the key. */
export function writeStored(area: Area, key: string, value: object | null): void {
  try {
    if (value) window[area].setItem(key, JSON.stringify(value));
    else window[area].removeItem(key);
  } catch {
    // The value lasts as long as the page.
  }
}
