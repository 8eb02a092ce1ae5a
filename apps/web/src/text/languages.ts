import type { Why } from "@zmeika/client";
import type { en } from "./en.ts";

/** To add a language, write its catalogue and add a line here. Each `name` is in its own language. */
export const CATALOGUES = {
  en: { name: "English", load: async () => (await import("./en.ts")).en },
  ru: { name: "Русский", load: async () => (await import("./ru.ts")).ru },
} satisfies Record<string, { name: string; load: () => Promise<Translation<never>> }>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as readonly Language[];

/** Returns the first of the browser's languages that the page has. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((known) => known === tag.toLowerCase().split("-")[0]),
  );
  return spoken[0] ?? "en";
}

type Translated<Source, Plural> = Source extends string
  ? string
  : Source extends { other: string }
    ? Plural
    : { readonly [Key in keyof Source]: Translated<Source[Key], Plural> };

/**
 * A catalogue has every English key. `Form` lists the plural forms that the language uses for whole numbers. A refusal
 * may have plural forms in one language and none in another.
 */
export type Translation<Form extends Intl.LDMLPluralRule> = Translated<
  Omit<typeof en, "refusal">,
  Record<Form, string>
> & { readonly refusal: Readonly<Record<Why, string | Record<Form, string>>> };
