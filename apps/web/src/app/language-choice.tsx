import type { VNode } from "preact";
import { CATALOGUES, LANGUAGES } from "../text/languages.ts";
import { hasLanguageFailed, t } from "../text/translate.ts";
import { Choice } from "../ui/choice.tsx";
import { prefer, preferences } from "./preferences.ts";

export function LanguageChoice(): VNode {
  return (
    <>
      <Choice
        label={t("options.language")}
        options={LANGUAGES}
        value={preferences.value.language}
        nameOf={(language) => CATALOGUES[language].name}
        onChange={(language) => prefer({ language })}
      />
      {hasLanguageFailed.value && <small role="alert">{t("options.languageFailed")}</small>}
    </>
  );
}
