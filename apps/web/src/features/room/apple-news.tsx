import type { VNode } from "preact";
import { t } from "../../text/translate.ts";

/** Says why the apple counts down, at the edge of the field. */
export function AppleNews({ isShown }: { isShown: boolean }): VNode {
  return <div role="status">{isShown && <p class="apple-news glass">{t("hud.appleMoves")}</p>}</div>;
}
