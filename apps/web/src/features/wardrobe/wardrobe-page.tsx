import { useSignal } from "@preact/signals";
import { HEADS, lookOf, MAX_NAME_LENGTH, PATTERNS } from "@zmeika/client";
import type { VNode } from "preact";
import { type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { type Outfit, prefer, preferences } from "../../app/preferences.ts";
import { useFrameSource, useStage } from "../../app/stage/stage-context.ts";
import { t } from "../../text/wardrobe/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { paradeFrame } from "./parade.ts";
import "./wardrobe.css";

/** The page's id, if there is one, is the address of the game that the player was about to join. */
export function WardrobePage({ navigation, id }: PageProps): VNode {
  const { reducedMotion } = useStage();
  const whose = useSignal<"own" | "second">("own");
  const seat = Number(whose.value === "second");
  const outfit = seat ? preferences.value.second : preferences.value;
  const { pattern, head } = lookOf(seat, outfit);
  const change = (part: Partial<Outfit>): void => prefer(seat ? { second: { ...outfit, ...part } } : part);
  useFrameSource(
    () => ({
      isSilent: true,
      frameAt: (nowMs) => paradeFrame(seat, { pattern, head }, reducedMotion.peek() ? 0 : nowMs),
    }),
    [seat, pattern, head],
  );
  const [, screen, game] = /^(\w+)\/([\w-]+)$/.exec(id) ?? [];
  const back = screen && game && (
    <button type="button" class="primary" onClick={() => navigation.goTo({ screen, id: game })}>
      {t("wardrobe.toGame")}
    </button>
  );
  return (
    <PageScreen title={t("name.snake")} navigation={navigation} actions={back} showsField>
      <div class="wardrobe stack">
        <Choice
          label={t("wardrobe.pattern")}
          options={PATTERNS}
          value={pattern}
          pictureOf={(each) => <Swatch seat={seat} pattern={each} />}
          nameOf={(each) => t(`wardrobe.patterns.${each}`)}
          onChange={(chosen) => change({ pattern: chosen })}
        />
        <Choice
          label={t("wardrobe.head")}
          options={HEADS}
          value={head}
          nameOf={(each) => t(`wardrobe.heads.${each}`)}
          onChange={(chosen) => change({ pattern, head: chosen })}
        />
        <small>{t("wardrobe.hint")}</small>
        <div class="whose">
          <Choice
            label={t("wardrobe.whose")}
            options={["own", "second"]}
            value={whose.value}
            nameOf={(each) => t(`wardrobe.${each}`)}
            onChange={(chosen) => (whose.value = chosen)}
          />
        </div>
        {seat > 0 && (
          <label class="name-field">
            {t("wardrobe.secondName")}
            <input
              maxLength={MAX_NAME_LENGTH}
              spellcheck={false}
              value={outfit.name}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
    </PageScreen>
  );
}
