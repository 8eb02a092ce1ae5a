import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, never> = {
  workshop: "Мастерская",
  guide: "Справка",
  teaching: "Учителю",
  print: "Печать",
  contents: "На этой странице",
  examples: "Язык примеров",
};
