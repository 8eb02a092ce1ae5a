import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, never> = {
  local: {
    practice: "Тренировка",
    resume: "Дальше",
    resumeKey: "Чтобы продолжить, нажмите P.",
    uncounted: "Эта игра прошла в вашем браузере, поэтому не попадёт ни в одну таблицу.",
  },
};
