import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";

/** A game leads back to these pages if it was entered from them. */
export const HOMES = ["editor", "map"] as const;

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
