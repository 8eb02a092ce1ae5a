import { computed } from "@preact/signals";
import { preferences } from "../app/preferences.ts";
import { en } from "./en.ts";
import type { Translation } from "./languages.ts";
import { lookUp, type Values } from "./look-up.ts";
import { ru } from "./ru.ts";

type Plural = "one" | "other";
type Keys<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Key extends `${infer Stem}_${Plural}`
      ? Stem
      : Key
    : `${Key}.${Keys<Texts[Key]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (key: Keys<Texts>, values?: Values) => string;

export const language = computed(() => preferences.value.language);

/**
 * Looks up a feature's own texts and those that all share. Each call reads a signal, so whatever shows text is
 * drawn again when the language changes.
 */
export function translator<Texts extends object>(
  english: Texts,
  russian: Translation<Texts>,
): Translate<Texts & typeof en> {
  const texts = { en: { ...en, ...english }, ru: { ...ru, ...russian } };
  return (key: string, values) => lookUp(texts[language.value], language.value, key, values);
}

export const t: Translate<typeof en> = translator({}, {});
