import type { VNode } from "preact";
import { prefer, preferences } from "../../app/preferences.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "./text.ts";

/** A button and not a switch, since the keys do not steer while an input has the focus. */
export function HunterLesson(): VNode {
  const { hunterPlan } = preferences.value;
  return (
    <div class="lesson">
      <button type="button" aria-pressed={hunterPlan} onClick={() => prefer({ hunterPlan: !hunterPlan })}>
        <Icon name="ghost" />
        {t("hunters.numbers")}
      </button>
      {hunterPlan && <small class="glass">{t("hunters.explained")}</small>}
    </div>
  );
}
