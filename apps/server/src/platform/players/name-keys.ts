import { remove } from "confusables";

/**
 * Two names count as the same if either of their keys is equal. One key is not enough: the Greek ν looks like v,
 * but its capital looks like N.
 */
export interface NameKeys {
  readonly look_key: string;
  readonly case_key: string;
}

export function keysOf(name: string): NameKeys {
  const plain = name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .replace(/ +/g, " ")
    .trim();
  return { look_key: skeletonOf(plain), case_key: skeletonOf(plain.toUpperCase()) };
}

export function areAlike(a: NameKeys, b: NameKeys): boolean {
  return a.look_key === b.look_key || a.case_key === b.case_key;
}

/** The library does not treat i, l and 1 as alike, and it would wrongly merge Б with В, and И with Л and П. */
function skeletonOf(text: string): string {
  return text
    .replace(/[^бджийлфцчшщъыэюя]+/giu, (part) => remove(part))
    .toLowerCase()
    .replace(/[i1|]/g, "l")
    .replaceAll("0", "o");
}
