export interface Named {
  readonly name: string;
  /** This is true if the server chose the name. Such a name is one of `DEFAULT_NAMES`, perhaps with a number. */
  readonly unnamed: boolean;
}

/** Default names are sent in English. The server knows the translations too, so that no reader sees one name twice. */
const DEFAULT_NAMES = {
  Player: { ru: "Игрок" },
  Watcher: { ru: "Зритель" },
  World: { ru: "Мир" },
  Bot: { ru: "Бот" },
  Boa: { ru: "Удав" },
  Cobra: { ru: "Кобра" },
  Mamba: { ru: "Мамба" },
  Viper: { ru: "Гадюка" },
} as const;

export type DefaultName = keyof typeof DEFAULT_NAMES;

export const DEFAULT_NAME_SPELLINGS = Object.entries(DEFAULT_NAMES).flatMap(([en, { ru }]) => [en, ru]);

/** Translates a default name. A name that a player chose is never changed. */
export function nameIn(language: "en" | "ru", { name, unnamed }: Named): string {
  const [word = ""] = name.split(" ");
  if (!unnamed || language === "en" || !Object.hasOwn(DEFAULT_NAMES, word)) return name;
  return DEFAULT_NAMES[word as DefaultName][language] + name.slice(word.length);
}

/** Returns the name in each language, without the differences that a reader would not notice. */
export function spellingsOf(named: Named): string[] {
  return (["en", "ru"] as const).map((language) =>
    nameIn(language, named)
      .normalize("NFKC")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .trim()
      .toLowerCase(),
  );
}

/** Returns whether the two names look the same in any language. */
export function isSameName(a: Named, b: Named): boolean {
  const others = spellingsOf(b);
  return spellingsOf(a).some((spelling, language) => spelling === others[language]);
}
