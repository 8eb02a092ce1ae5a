/** Returns a value without the fields that `model` lacks, so that a reply may have more than an earlier release's. */
export function withFieldsOf(value: unknown, model: unknown): unknown {
  if (typeof value !== "object" || typeof model !== "object" || !value || !model) return value;
  if (Array.isArray(value)) return value.map((each, index) => withFieldsOf(each, model[index]));
  return Object.fromEntries(Object.keys(model).map((key) => [key, withFieldsOf(value[key], model[key])]));
}
