import { LEVELS } from "@zmeika/brains";
import type { VNode } from "preact";
import { prefer, preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";

export function LevelChoice(): VNode {
  return (
    <Choice
      label={t("level.label")}
      options={LEVELS}
      value={preferences.value.level}
      nameOf={(level) => t(`level.${level}`)}
      onChange={(level) => prefer({ level })}
    />
  );
}
