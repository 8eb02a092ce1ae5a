import { clockText, PLAYBACK_SPEEDS } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Scrubber } from "./scrubber.tsx";
import type { Viewer } from "./viewer.ts";

/** The controls take the focus as a group, so that Space plays and Tab reaches them first. */
export function ReplayControls({
  viewer,
  takesFocus = true,
}: {
  viewer: Viewer;
  takesFocus?: boolean;
}): VNode {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => (takesFocus ? bar.current?.focus() : undefined), []);

  const { replay } = viewer;
  const { tick, settings } = viewer.match.value;
  const timeAt = (at: number): string => clockText(Math.floor(at / settings.speed));
  const checkedPercent = viewer.checkedPercent.value;
  const action = viewer.playing.value ? "pause" : "play";
  return (
    <section ref={bar} class="transport glass" aria-label={t("replay.controls")} tabIndex={-1}>
      <Scrubber
        replay={replay}
        checkedPercent={checkedPercent}
        tick={tick}
        time={timeAt(tick)}
        onScrub={(to) => viewer.scrubTo(to)}
      />
      <div class="keys">
        <IconButton
          icon="stepBack"
          label={t("replay.stepBack")}
          caption={t("replay.stepWord")}
          onClick={() => viewer.step(-1)}
        />
        <IconButton
          icon={action}
          class="primary"
          label={t(`replay.${action}`)}
          onClick={() => viewer.toggle()}
        />
        <IconButton
          icon="stepOn"
          label={t("replay.stepOn")}
          caption={t("replay.stepWord")}
          onClick={() => viewer.step(1)}
        />
      </div>
      <div class="readout">
        <b role="timer" aria-label={t("replay.time")}>
          {timeAt(tick)} / {timeAt(replay.lastTick)}
        </b>
        <small>
          {checkedPercent !== null && <b>{t("replay.checking", { percent: checkedPercent })}</b>}
          <span class="apples">{t("replay.apples")}</span>
          <span class="crashes">{t("replay.crashes")}</span>
        </small>
      </div>
      <Choice
        label={t("replay.speed")}
        options={PLAYBACK_SPEEDS.map(String)}
        value={String(viewer.speed.value)}
        nameOf={(speed) => `${Number(speed).toLocaleString(language.value)}×`}
        onChange={(speed) => viewer.setSpeed(Number(speed))}
      />
    </section>
  );
}
