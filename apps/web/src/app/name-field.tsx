import { MAX_NAME_LENGTH, ratingText } from "@zmeika/client";
import type { VNode } from "preact";
import { isolated } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { ClaimedMark } from "../ui/claimed-mark.tsx";
import { useOwnPlayer } from "./own-player.ts";
import { prefer, preferences } from "./preferences.ts";
import { profileLink } from "./route.ts";

/** Tells the player what has happened to their name. With `linked`, it also leads to the page that can help. */
export function NameNews({ linked = false }: { linked?: boolean }): VNode | null {
  const player = useOwnPlayer();
  const me = player.me.value;
  const link = (label: string): VNode | null => (linked ? <a href="#/me">{label}</a> : null);
  if (player.isLockedOut)
    return (
      <p class="notice name-news" role="status">
        {t("recovery.lockedOut")} {link(t("recovery.signIn"))}
      </p>
    );
  if (me?.renamedTo)
    return <small role="status">{t("refusal.renamed", { name: isolated(me.renamedTo) })}</small>;
  return me?.named && !me.hasRecoveryCode && linked ? <small>{link(t("recovery.offer"))}</small> : null;
}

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
