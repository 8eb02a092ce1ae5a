export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: "English", ru: "Русский" };

/** The first of the browser's languages that the page speaks. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((known) => known === tag.toLowerCase().split("-")[0]),
  );
  return spoken[0] ?? "en";
}

type MorePlurals<Key> = Key extends `${infer Stem}_other` ? `${Stem}_${"few" | "many"}` : never;

/** Every English key, and the two further plural forms of Russian. */
export type Translation<Source> = {
  readonly [Key in keyof Source]: Source[Key] extends string ? string : Translation<Source[Key]>;
} & Readonly<Record<MorePlurals<keyof Source>, string>>;
