import { computed } from "@preact/signals";
import { createInstance } from "i18next";
import { preferences } from "../app/preferences.ts";
import { en } from "./en.ts";
import type { Translation } from "./languages.ts";
import { ru } from "./ru.ts";

type Plural = "one" | "other";
type Keys<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Key extends `${infer Stem}_${Plural}`
      ? Stem
      : Key
    : `${Key}.${Keys<Texts[Key]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (
  key: Keys<Texts>,
  values?: Readonly<Record<string, string | number>>,
) => string;

export const language = computed(() => preferences.value.language);

/**
 * Looks up a feature's own texts and those that all share. Each call reads a signal, so whatever shows text is
 * drawn again when the language changes.
 */
export function translator<Texts extends object>(
  english: Texts,
  russian: Translation<Texts>,
): Translate<Texts & typeof en> {
  const i18n = createInstance();
  void i18n.init({
    lng: "en",
    resources: { en: { translation: { ...en, ...english } }, ru: { translation: { ...ru, ...russian } } },
    initAsync: false,
    // Every string ends up in a text node, where entities would show as they are.
    interpolation: { escapeValue: false },
  });
  return (key: string, values) => i18n.t(key, { ...values, lng: language.value });
}

export const t: Translate<typeof en> = translator({}, {});
