import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { HOMES } from "../../app/route.ts";
import { t } from "../../text/translate.ts";

/** Leaves a game for the page that the player came from. */
export function WayBack({
  navigation,
  isQuiet = false,
}: {
  navigation: Navigation;
  isQuiet?: boolean;
}): VNode {
  const home = HOMES.find((screen) => screen === navigation.home.value.screen);
  return (
    <button type="button" class={isQuiet ? "quiet" : ""} onClick={() => navigation.toHome()}>
      {t(home ? `lobby.backTo.${home}` : "lobby.toLobby")}
    </button>
  );
}
