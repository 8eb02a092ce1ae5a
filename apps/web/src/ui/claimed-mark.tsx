import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";

export function ClaimedMark(): VNode {
  return (
    <span class="claimed" role="img" aria-label={t("hud.claimed")} title={t("hud.claimed")}>
      <Icon name="check" />
    </span>
  );
}
