import type { VNode } from "preact";
import { prefer, preferences } from "../../app/preferences.ts";
import { useStage } from "../../app/stage/stage-context.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { HUNTER_COLOURS } from "../../ui/palette.ts";

/** Hunters block one another, so each has numbers of its own, and one is shown at a time. */
export function HunterLesson({ hunters }: { hunters: number }): VNode {
  const { hunterPlan } = preferences.value;
  const { shownHunter } = useStage();
  const index = shownHunter.value % hunters;
  // These are buttons, because the keys do not steer while an input has the focus.
  return (
    <div class="lesson">
      <button type="button" aria-pressed={hunterPlan} onClick={() => prefer({ hunterPlan: !hunterPlan })}>
        <Icon name="ghost" />
        {t("match.hunters.numbers")}
      </button>
      {hunterPlan && hunters > 1 && (
        <button
          type="button"
          title={t("match.hunters.next")}
          style={{ color: HUNTER_COLOURS[index] }}
          onClick={() => (shownHunter.value = index + 1)}
        >
          {t("match.hunters.numbered", { number: index + 1 })}
        </button>
      )}
      {hunterPlan && <small class="glass">{t("match.hunters.explained")}</small>}
    </div>
  );
}
