import { createInstance } from "i18next";
import { en } from "./en.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const i18n = createInstance();

void i18n.init({
  lng: "en",
  resources: { en: { translation: en } },
  initAsync: false,
  // Every string ends up in a text node, where entities would show as they are.
  interpolation: { escapeValue: false },
});

export const t = i18n.t;
