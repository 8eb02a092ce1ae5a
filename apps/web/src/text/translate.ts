import { computed, signal } from "@preact/signals";
import { preferences } from "../app/preferences.ts";
import type { en } from "./en.ts";
import { CATALOGUES, type Language } from "./languages.ts";
import type { Translation } from "./translation.ts";
import { lookUp, type Values } from "./look-up.ts";

type Keys<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string | { other: string }
    ? Key
    : `${Key}.${Keys<Texts[Key]>}`;
}[keyof Texts & string];

const NO_TEXTS = "Zmeika did not load. Check your connection, and reload the page.";

const loaded = signal<{ language: Language; texts: Translation<never> } | null>(null);
const chosen = computed(() => preferences.value.language);

/** The language on the screen. It follows the player's choice as soon as that catalogue has loaded. */
export const language = computed(() => loaded.value?.language ?? "en");
export const hasTexts = computed(() => loaded.value !== null);
export const hasLanguageFailed = signal(false);
const plurals = computed(() => new Intl.PluralRules(language.value));

/** This reads a signal, so a component that shows text is drawn again when the language changes. */
export function catalogue(): Translation<never> {
  if (!loaded.value) throw new Error("A text was needed before its catalogue had loaded");
  return loaded.value.texts;
}

export function t(key: Keys<typeof en>, values?: Values): string {
  return lookUp(catalogue(), plurals.value, key, values);
}

/** Gives a `t` for texts that are fetched with their feature, so that they do not delay a first match. */
export function translatorFor<Texts extends object>(
  catalogues: { readonly en: Texts } & Readonly<Record<Language, object>>,
): (key: Keys<Texts>, values?: Values) => string {
  return (key, values) => lookUp(catalogues[language.value], plurals.value, key, values);
}

/** Works like `translatorFor`, and its `t` knows the page's common texts too. */
export function withCommonTexts<Texts extends object>(
  catalogues: { readonly en: Texts } & Readonly<Record<Language, object>>,
): (key: Keys<Texts> | Keys<typeof en>, values?: Values) => string {
  const all = computed(() => ({ ...catalogue(), ...catalogues[language.value] }));
  return (key, values) => lookUp(all.value, plurals.value, key, values);
}

/**
 * Loads the chosen language, now and after each change, and calls `start` once there are texts to show. If a
 * catalogue does not load, the page keeps its present language, or starts in English.
 */
export function startWithTexts(start: () => void): void {
  const show = async (wanted: Language, shown = wanted): Promise<void> => {
    const texts = await CATALOGUES[shown].load().catch(() => null);
    // The player may have chosen another language while this one was loading.
    if (chosen.peek() !== wanted) return;
    const isFirst = loaded.peek() === null;
    hasLanguageFailed.value = !texts || shown !== wanted;
    if (texts) {
      document.documentElement.lang = shown;
      loaded.value = { language: shown, texts };
      if (isFirst) start();
    } else if (isFirst && shown !== "en") await show(wanted, "en");
    else if (isFirst) document.body.textContent = NO_TEXTS;
  };
  chosen.subscribe((wanted) => void show(wanted));
}
