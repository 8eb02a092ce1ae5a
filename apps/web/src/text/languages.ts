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
