import type { MapSchema } from "@colyseus/schema";

/** Makes a schema's map hold exactly these items. `write` gets the existing entry, if any, and returns the new entry. */
export function syncMap<Item, Entry>(
  held: MapSchema<Entry>,
  items: readonly Item[],
  keyOf: (item: Item, index: number) => string | number,
  write: (item: Item, entry: Entry | undefined) => Entry,
): void {
  if (items.length === 0 && held.size === 0) return;
  const keys = items.map((item, index) => String(keyOf(item, index)));
  for (const key of [...held.keys()]) if (!keys.includes(key)) held.delete(key);
  items.forEach((item, index) => {
    const key = keys[index] ?? "";
    const before = held.get(key);
    const entry = write(item, before);
    if (entry !== before) held.set(key, entry);
  });
}

/** Lists the entries of a schema's map, sorted by their numeric keys. */
export function byNumber<Entry>(held: MapSchema<Entry> | undefined): [number, Entry][] {
  return Array.from(held?.entries() ?? [], ([key, entry]): [number, Entry] => [Number(key), entry]).sort(
    ([a], [b]) => a - b,
  );
}
