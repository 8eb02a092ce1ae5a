import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followKeyDown, isKeptBy, TYPING } from "../input/keys.ts";
import { t } from "../text/translate.ts";
import { Icon } from "../ui/icon.tsx";
import type { Navigation } from "./navigation.ts";
import { LOBBY } from "./route.ts";

const NAMED = ["editor", "map", "tournament"] as const;

/** Says where Back leads from a game or a replay. */
export function backLabel({ home }: Navigation): string {
  const { screen } = home.value;
  const named = NAMED.find((each) => each === screen);
  return t(named ? `lobby.backTo.${named}` : screen === LOBBY.screen ? "lobby.toLobby" : "nav.back");
}

/** Escape presses the button too, except on a page whose tools use that key. */
export function BackButton({
  navigation,
  hasEscape = true,
}: {
  navigation: Navigation;
  hasEscape?: boolean;
}): VNode {
  useLayoutEffect(
    () =>
      followKeyDown((event) => {
        if (!hasEscape || event.key !== "Escape" || event.repeat || event.defaultPrevented) return;
        if (!isKeptBy(event, TYPING) && !document.querySelector("dialog[open]")) navigation.toHome();
      }),
    [navigation, hasEscape],
  );
  return (
    <button type="button" class="quiet back" onClick={() => navigation.toHome()}>
      <Icon name="back" />
      {t("nav.back")}
    </button>
  );
}
