import { HEADS, lookOf, PATTERNS } from "@zmeika/client";
import type { VNode } from "preact";
import { type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { prefer, preferences } from "../../app/preferences.ts";
import { useReel, useStage } from "../../app/stage/stage-context.ts";
import { Choice } from "../../ui/choice.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { paradeFrame } from "./parade.ts";
import { t } from "./text.ts";
import "./wardrobe.css";

/** Its id, if it has one, is the address of the game that the player was about to join. */
export function WardrobePage({ navigation, id }: PageProps): VNode {
  const { reducedMotion } = useStage();
  const { pattern, head } = lookOf(0, preferences.value);
  useReel(
    () => ({
      isSilent: true,
      frameAt: (nowMs) => paradeFrame(lookOf(0, preferences.peek()), reducedMotion.peek() ? 0 : nowMs),
    }),
    [],
  );
  const back = /^\w+\/[\w-]+$/.test(id) && (
    <a class="button primary" href={`#/${id}`}>
      {t("wardrobe.toGame")}
    </a>
  );
  return (
    <PageScreen title={t("name.snake")} navigation={navigation} actions={back} showsField>
      <div class="wardrobe stack">
        <Choice
          label={t("wardrobe.pattern")}
          options={PATTERNS}
          value={pattern}
          pictureOf={(each) => <Swatch seat={0} pattern={each} />}
          nameOf={(each) => t(`pattern.${each}`)}
          onChange={(chosen) => prefer({ pattern: chosen })}
        />
        <Choice
          label={t("wardrobe.head")}
          options={HEADS}
          value={head}
          nameOf={(each) => t(`head.${each}`)}
          onChange={(chosen) => prefer({ pattern, head: chosen })}
        />
        <small>{t("wardrobe.hint")}</small>
      </div>
    </PageScreen>
  );
}
