import type { BotLanguage, NamedBot } from "@zmeika/client";

const EXTENSIONS: Readonly<Record<BotLanguage, string>> = { python: "py", javascript: "mjs" };

/** Returns a file's name that every system and shell takes. */
export function fileNameOf({ name, language, code }: NamedBot): string {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_").replace(/^[_-]+|_+$/g, "") || "bot";
  // Node would refuse CommonJS in an `.mjs` file.
  const isCommonJs =
    language === "javascript" && /\bmodule\.exports\b/.test(code) && !/^\s*export\b/m.test(code);
  return `${stem}.${isCommonJs ? "cjs" : EXTENSIONS[language]}`;
}
