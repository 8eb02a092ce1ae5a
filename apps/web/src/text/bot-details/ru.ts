import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  marks: "Пометки",
  saw: "Что видел бот",
  whole: "Весь view в формате JSON",
  items: { one: "{{count}} элемент", few: "{{count}} элемента", many: "{{count}} элементов" },
  you: "ваша змейка",
  head: "голова",
};
