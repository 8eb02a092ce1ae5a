import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followKeyDown, isKeptBy, isShortcut, TYPING } from "../../input/keys.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";

/** The key R presses this button too, in any keyboard layout. */
export function PlayAgain({ onPress }: { onPress: () => void }): VNode {
  useLayoutEffect(
    () =>
      followKeyDown((event) => {
        const isR = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "r" : event.code === "KeyR";
        if (isR && !event.repeat && !isShortcut(event) && !isKeptBy(event, TYPING)) onPress();
      }),
    [onPress],
  );
  return (
    <button type="button" class="primary" aria-keyshortcuts="R" onClick={onPress}>
      <Icon name="again" />
      {t("classic.again")}
      <span class="for-keys" aria-hidden="true">
        (R)
      </span>
    </button>
  );
}
