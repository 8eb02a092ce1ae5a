import type { Language } from "./languages.ts";

export type Values = Readonly<Record<string, string | number>>;

const PLURALS: Readonly<Record<Language, Intl.PluralRules>> = {
  en: new Intl.PluralRules("en"),
  ru: new Intl.PluralRules("ru"),
};

function textAt(texts: object, key: string): string | undefined {
  const found = key
    .split(".")
    .reduce<unknown>((group, name) => (group as Record<string, unknown> | undefined)?.[name], texts);
  return typeof found === "string" ? found : undefined;
}

/**
 * The text under a dotted key, in the plural form that `count` asks for, with each `{{name}}` filled in once.
 * A library for this would be a twentieth of all the script before the first match.
 */
export function lookUp(texts: object, language: Language, key: string, values: Values = {}): string {
  const { count } = values;
  const plural =
    typeof count === "number" ? textAt(texts, `${key}_${PLURALS[language].select(count)}`) : undefined;
  return (plural ?? textAt(texts, key) ?? key).replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    String(values[name] ?? ""),
  );
}
