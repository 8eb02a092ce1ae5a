import { computed } from "@preact/signals";
import { createInstance } from "i18next";
import { preferences } from "../app/preferences.ts";
import { en } from "./en.ts";
import { ru } from "./ru.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const i18n = createInstance();

void i18n.init({
  lng: "en",
  resources: { en: { translation: en }, ru: { translation: ru } },
  initAsync: false,
  // Every string ends up in a text node, where entities would show as they are.
  interpolation: { escapeValue: false },
});

export const language = computed(() => preferences.value.language);
const translator = computed(() => i18n.getFixedT(language.value));

/** Each call reads a signal, so whatever shows text is drawn again when the language changes. */
export const t = new Proxy(i18n.t, {
  apply: (_, self, args): unknown => Reflect.apply(translator.value, self, args),
});
