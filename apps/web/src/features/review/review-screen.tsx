import { useSignal } from "@preact/signals";
import { ReplayError } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { closeOverlay, showOverlay } from "../../app/overlay.ts";
import { preferences } from "../../app/preferences.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { useTitle } from "../../app/use-title.ts";
import { t } from "../../text/review/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import type { LocalSetup } from "../local/local-game.ts";
import { playersOf } from "../replay/players.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import { followReplayKeys } from "../replay/replay-keys.ts";
import { Toasts } from "../room/toasts.tsx";
import { Chart } from "./chart.tsx";
import { Moments, Players } from "./moments.tsx";
import { reviewInWorker } from "./review-in-worker.ts";
import { type Moment, Study } from "./study.ts";
import "./review.css";

/** A Host is the game's page or a tournament's site. Only the page can play a moment again. */
interface Host {
  readonly startWorker: () => Worker;
  readonly navigation?: Navigation;
  readonly play?: (setup: LocalSetup) => void;
}

/** Where the camera follows the snake, it also keeps this many steps of the better path in sight. */
const STEPS_IN_SIGHT = 10;

/** The last review is kept, so that opening it again costs nothing. */
let latest: Study | undefined;

/** Throws a `ReplayError`. */
export function showReview(file: ReplayFile, host: Host): void {
  if (latest?.file.text !== file.text || latest.file.ownSeat !== file.ownSeat) latest = new Study(file);
  showOverlay(<ReviewScreen study={latest} host={host} />);
}

function ReviewScreen({ study, host }: { study: Study; host: Host }): VNode {
  const { viewer } = study;
  useTitle(t("replay.review"));
  const attempt = useSignal(0);
  useLayoutEffect(() => {
    const shown = new AbortController();
    void study.compute((...job) => reviewInWorker(host.startWorker(), ...job), shown.signal);
    return () => {
      shown.abort();
      viewer.step(0);
    };
  }, [study, attempt.value]);
  useLayoutEffect(
    () =>
      followReplayKeys(viewer, closeOverlay, {
        ArrowUp: () => study.shift(-1),
        ArrowDown: () => study.shift(1),
        Digit1: () => study.choose(study.mistakes[0]),
        Digit2: () => study.choose(study.mistakes[1]),
        Digit3: () => study.choose(study.mistakes[2]),
      }),
    [study],
  );
  const seat = study.seat.value;
  const also = study.advice.value?.better.slice(0, STEPS_IN_SIGHT + 1).at(-1);
  useFrameSource(
    () => ({ frameAt: (nowMs) => study.frame(nowMs), shot: { kind: "auto", seat, ...(also && { also }) } }),
    [study, seat, also],
  );

  const review = study.review.value;
  const tryFrom = (moment: Moment): void =>
    host.play?.({
      start: study.startOf(moment),
      ownSeat: moment.seat,
      level: study.file.level ?? preferences.value.level,
      appearance: viewer.appearance,
      names: playersOf(viewer).map(({ name }) => name),
    });
  return (
    <main class="screen replay review" tabIndex={-1}>
      <h1 class="glass">{t("replay.review")}</h1>
      <FieldWindow />
      <LooksContext value={viewer.appearance.looks}>
        <div class="review-panel glass">
          {review ? (
            <>
              <Players study={study} review={review} />
              <Moments study={study} review={review} onTry={host.play && tryFrom} />
            </>
          ) : (
            <Progress study={study} onRetry={() => attempt.value++} />
          )}
        </div>
      </LooksContext>
      {review && <Chart study={study} review={review} />}
      <div class="tools">
        <SettingsButtons forWatching />
        <IconButton icon="leave" label={t("close")} onClick={closeOverlay} />
      </div>
      {host.navigation && <Toasts navigation={host.navigation} outage={null} />}
    </main>
  );
}

function Progress({ study, onRetry }: { study: Study; onRetry: () => void }): VNode {
  const failure = study.failure.value;
  if (failure) {
    const { error } = failure;
    return (
      <div class="notice">
        <p role="alert">
          {t(error instanceof ReplayError ? `replay.refused.${error.kind}` : "review.failed")}
        </p>
        {!(error instanceof ReplayError) && (
          <button type="button" onClick={onRetry}>
            {t("retry")}
          </button>
        )}
      </div>
    );
  }
  const percent = study.percent.value;
  return (
    <label class="review-progress">
      {t("review.working")} <b>{t("review.percent", { percent })}</b>
      <progress max={100} value={percent} />
    </label>
  );
}
