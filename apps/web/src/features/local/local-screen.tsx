import type { VNode } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { closeOverlay } from "../../app/overlay.ts";
import { preferences } from "../../app/preferences.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { t } from "../../text/local/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import { Ceremony } from "../match/ceremony.tsx";
import { isWide, Play, useMatchSounds, useSteering } from "../match/play.tsx";
import { BestBar, BestNews } from "../records/own-best.tsx";
import { Pad } from "../room/pad.tsx";
import { useDisplay } from "../room/use-display.ts";
import { isWholeRun } from "./local-best.ts";
import type { LocalBots } from "./local-bots.ts";
import { localDisplayOf } from "./local-display.ts";
import type { LocalGame, LocalSetup } from "./local-game.ts";
import { namesOf } from "./local-players.ts";
import { LocalResult } from "./local-result.tsx";
import { usePause } from "./use-pause.ts";

interface Props {
  readonly setup: LocalSetup;
  readonly navigation: Navigation;
  readonly bots: LocalBots;
  readonly game: LocalGame;
  /** This was the best classic score when the game began. */
  readonly best: number | undefined;
  readonly onPlay: (setup: LocalSetup) => void;
}

export function LocalScreen({ setup, navigation, bots, game, best, onPlay }: Props): VNode {
  const display = useDisplay(
    game,
    useCallback(() => localDisplayOf(game, setup, namesOf(setup)), [game, setup]),
  );
  useMatchSounds(display);
  const view = display.value;
  const { playing, result, isPaused } = view;
  const score = view.players[0]?.score ?? 0;
  const controls = useSteering(game, playing ? "all" : null);
  const togglePause = usePause(game, playing);
  useFrameSource(
    () => (playing ? { isPlayed: true, frameAt: (nowMs) => game.frame(nowMs) } : null),
    [game, playing],
  );
  useLayoutEffect(() => (playing ? () => bots.close() : undefined), [bots, playing]);

  return (
    <LooksContext value={game.appearance.looks}>
      <main
        class={`screen game ${playing ? "playing" : "resting"}`}
        tabIndex={-1}
        data-wide={playing && isWide(view.settings)}
      >
        <h1 class="unseen">{t("title")}</h1>
        {result ? (
          <>
            <LocalResult game={game} setup={setup} result={result} navigation={navigation} onPlay={onPlay}>
              {isWholeRun(setup) && (best ?? score) > 0 && (
                <div class="record-news">
                  <BestNews best={Math.max(score, best ?? 0)} isNew={score > (best ?? 0)} previous={best} />
                </div>
              )}
            </LocalResult>
            <FieldWindow>
              <Ceremony session={game} result={result} />
            </FieldWindow>
          </>
        ) : (
          <Play
            session={game}
            view={view}
            underScores={isWholeRun(setup) && <BestBar score={score} best={best} />}
          >
            {isPaused && (
              <div class="countdown paused">
                <p class="glass" role="status">
                  <strong>{t("hud.pause.title")}</strong>
                  <small class="for-keys">{t("local.resumeKey")}</small>
                </p>
              </div>
            )}
          </Play>
        )}
        <div class="tools">
          {playing && (
            <IconButton
              icon={isPaused ? "play" : "pause"}
              label={t(isPaused ? "local.resume" : "replay.pause")}
              aria-keyshortcuts="P"
              onClick={togglePause}
            />
          )}
          <SettingsButtons />
          <IconButton icon="leave" label={t("hud.leave")} onClick={closeOverlay} />
        </div>
        <div class="status">
          <small>{t("local.practice")}</small>
        </div>
        {playing && preferences.value.pad && <Pad controls={controls} />}
      </main>
    </LooksContext>
  );
}
