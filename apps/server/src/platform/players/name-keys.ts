import { remove } from "confusables";

/** Two names are one if either of their keys is the same. No single key would do: ν looks like v, and its capital like N. */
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

/** The library leaves plain Latin letters and digits as they are, and would make one of Б and В, or of И, Л and П. */
function skeletonOf(text: string): string {
  return text
    .replace(/[^бджийлфцчшщъыэюя]+/giu, (part) => remove(part))
    .toLowerCase()
    .replace(/[i1|]/g, "l")
    .replaceAll("0", "o");
}
