import { MAX_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { prefer, preferences } from "../state/preferences.ts";
import { t } from "../text/translate.ts";

export function NameField(): VNode {
  return (
    <label class="name-field">
      {t("name.label")}
      <input
        name="name"
        autocomplete="nickname"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        placeholder={t("name.placeholder")}
        value={preferences.value.name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
      />
    </label>
  );
}
