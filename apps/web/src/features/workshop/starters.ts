import type { BotLanguage } from "@zmeika/client";
import { commented, STARTER } from "../lessons/first-code.ts";
import { t } from "../lessons/text.ts";

/** Returns a first bot that already eats apples, with comments in the page's language. */
export function starterCode(language: BotLanguage): string {
  return commented(STARTER[language], (name) => t(`comments.${name}`));
}
