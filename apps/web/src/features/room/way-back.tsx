import type { VNode } from "preact";
import { backLabel } from "../../app/back-button.tsx";
import type { Navigation } from "../../app/navigation.ts";

/** Leaves a game for the page that the player came from. */
export function WayBack({
  navigation,
  isQuiet = false,
}: {
  navigation: Navigation;
  isQuiet?: boolean;
}): VNode {
  return (
    <button type="button" class={isQuiet ? "quiet" : ""} onClick={() => navigation.toHome()}>
      {backLabel(navigation)}
    </button>
  );
}
