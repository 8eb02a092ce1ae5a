import { MAX_NAME_LENGTH, ratingText } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { ClaimedMark } from "../ui/claimed-mark.tsx";
import { useOwnPlayer } from "./own-player.ts";
import { prefer, preferences } from "./preferences.ts";
import { profileLink } from "./route.ts";

/** A claimed name cannot be edited here. With `linked`, the name links to the profile. */
export function NameField({ linked = false }: { linked?: boolean }): VNode {
  const named = useOwnPlayer().me.value?.named;
  if (named) {
    const name = <bdi>{named.name}</bdi>;
    return (
      <p class="name-field">
        {t("name.label")}
        <span class="own-name">
          {linked ? <a href={profileLink(named.name)}>{name}</a> : name}
          <ClaimedMark />
          <small>{ratingText(named)}</small>
        </span>
      </p>
    );
  }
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
