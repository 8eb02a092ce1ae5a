import type { Translation } from "./translation.ts";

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
