export type Values = Readonly<Record<string, string | number>>;

function childOf(group: unknown, name: string): unknown {
  return (group as Record<string, unknown> | undefined)?.[name];
}

/**
 * Returns the text under a dotted key, in the plural form that `count` needs, with each `{{name}}` filled in once.
 * A library for this would add a twentieth to the script that loads before the first match.
 */
export function lookUp(texts: object, plurals: Intl.PluralRules, key: string, values: Values = {}): string {
  const found = key.split(".").reduce<unknown>(childOf, texts);
  const text = typeof found === "string" ? found : childOf(found, plurals.select(Number(values.count ?? 0)));
  if (typeof text !== "string") return key;
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name] ?? ""));
}
