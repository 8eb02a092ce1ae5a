import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Icon } from "../ui/icon.tsx";
import { isHosted } from "./hosting.ts";
import { useOwnPlayer } from "./own-player.ts";
import { preferences } from "./preferences.ts";
import type { Route } from "./route.ts";
import { sectionOf, SECTIONS } from "./sections.ts";
import { SettingsButtons } from "./settings.tsx";

/** This is the navigation of every screen that is not a game. */
export function SiteBar({ route }: { route: Route }): VNode {
  const current = sectionOf(route);
  const name = useOwnPlayer().me.value?.named?.name ?? preferences.value.name.trim();
  return (
    <nav class="site-bar" aria-label={t("nav.label")}>
      <span class="logo" aria-hidden="true">
        {t("title")}
      </span>
      {SECTIONS.filter(({ screens }) => isHosted(screens[0])).map((section) => (
        <a key={section.name} href={`#/${section.screens[0]}`} aria-current={section === current}>
          <Icon name={section.icon} />
          {t(`nav.${section.name}`)}
        </a>
      ))}
      <div>
        <a href="#/me" title={t("name.mine")} aria-current={route.screen === "me"}>
          <Icon name="person" />
          <span class="unseen">{t("name.mine")}: </span>
          <bdi>{name || t("nav.guest")}</bdi>
        </a>
        <SettingsButtons />
      </div>
    </nav>
  );
}
