import { MAX_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { prefer, preferences } from "./preferences.ts";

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
