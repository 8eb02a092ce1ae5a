/** Each Cyrillic letter looks like the Latin letter below it, at least as a capital. */
const CYRILLIC = "авекмнорстух";
const LATIN = "abekmhopctyx";

/** Adds a number to each name that reads like another. The numbers follow the ids, which keep their order. */
export function distinctNames(entrants: readonly { readonly id: string; readonly name: string }[]): string[] {
  const all = entrants.map(({ id, name }) => ({ id, name, look: lookOf(name) }));
  const taken = new Set(all.map(({ look }) => look));
  return all.map(({ id, name, look }) => {
    const alike = all.filter((other) => other.look === look);
    if (alike.length === 1) return name;
    let numbered = `${name} (${1 + alike.filter((other) => other.id < id).length})`;
    // Somebody may have chosen the numbered name as their own.
    while (taken.has(lookOf(numbered))) numbered += "*";
    return numbered;
  });
}

function lookOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[а-я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}
