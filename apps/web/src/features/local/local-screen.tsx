import { type Appearance, lookOf, PLACES } from "@zmeika/client";
import { randomFrom, randomPlacer, tickMs } from "@zmeika/rules";
import type { VNode } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { closeOverlay, showOverlay } from "../../app/overlay.ts";
import { preferences } from "../../app/preferences.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { followKeyDown, isKeptBy, isShortcut } from "../../input/keys.ts";
import { levelTitle, nameOf } from "../../text/format.ts";
import { t } from "../../text/local/index.ts";
import { focusScreen } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import { Ceremony } from "../match/ceremony.tsx";
import { isWide, Play, useMatchSounds, useSteering } from "../match/play.tsx";
import { BestBar, BestNews } from "../records/own-best.tsx";
import { Pad } from "../room/pad.tsx";
import { useDisplay } from "../room/use-display.ts";
import { isWholeRun, keepLocalBest, localBest } from "./local-best.ts";
import { LocalBots } from "./local-bots.ts";
import { localDisplayOf } from "./local-display.ts";
import { LocalGame, type LocalSetup } from "./local-game.ts";
import { LocalResult } from "./local-result.tsx";

const random = randomFrom((count) => Math.floor(Math.random() * count));
let gamesShown = 0;

/** Rejects if the bots' code cannot be fetched. */
export async function showLocalGame(
  navigation: Navigation,
  setup: LocalSetup,
  signal?: AbortSignal,
): Promise<void> {
  if (setup.start.snakes.length > 1) await LocalBots.load();
  if (signal?.aborted) return;
  const bots = new LocalBots(setup.level, tickMs(setup.start.settings));
  const game = new LocalGame(
    setup,
    setup.appearance ?? ownAppearance(setup),
    randomPlacer(random),
    bots.think,
  );
  const best = localBest();
  // The score stands however the run ends, even if the tab is closed.
  if (isWholeRun(setup)) game.on("event", () => keepLocalBest(game.game.match.snakes[0]?.score ?? 0));
  showOverlay(<LocalScreen key={++gamesShown} {...{ setup, navigation, bots, game, best }} />);
}

interface Props {
  readonly setup: LocalSetup;
  readonly navigation: Navigation;
  readonly bots: LocalBots;
  readonly game: LocalGame;
  /** This was the best classic score when the game began. */
  readonly best: number | undefined;
}

function LocalScreen({ setup, navigation, bots, game, best }: Props): VNode {
  const display = useDisplay(
    game,
    useCallback(() => localDisplayOf(game, setup, namesOf(setup)), [game, setup]),
  );
  useMatchSounds(display);
  const view = display.value;
  const { playing, result, isPaused } = view;
  const score = view.players[0]?.score ?? 0;
  const controls = useSteering(game, playing ? "all" : null);
  const togglePause = (): void => {
    if (game.isPaused) game.resume(performance.now());
    else game.pause();
    focusScreen();
  };
  useFrameSource(
    () => (playing ? { isPlayed: true, frameAt: (nowMs) => game.frame(nowMs) } : null),
    [game, playing],
  );
  useLayoutEffect(() => {
    if (!playing) return undefined;
    togglePause();
    // The player cannot steer from another tab or from the settings.
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => game.pause(), { signal });
    addEventListener(
      "focusin",
      (event) => {
        if (isKeptBy(event, "dialog")) game.pause();
      },
      { signal },
    );
    const stopFollowing = followKeyDown((event) => {
      const isPauseKey = event.code === "KeyP" || event.key === "Escape";
      if (isPauseKey && !event.repeat && !isShortcut(event) && !isKeptBy(event, "dialog")) togglePause();
    });
    return () => {
      stopFollowing();
      listening.abort();
      bots.close();
    };
  }, [game, playing]);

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
            <LocalResult
              game={game}
              setup={setup}
              result={result}
              navigation={navigation}
              onPlay={(next) => void showLocalGame(navigation, next)}
            >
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

function ownAppearance({ start, ownSeat }: LocalSetup): Appearance {
  const looks = start.snakes.map(({ seat }) => lookOf(seat, seat === ownSeat ? preferences.value : {}));
  return { place: random.pick(PLACES), looks };
}

/** Without names of their own, the bots are named after their level. */
function namesOf({ start: { snakes }, ownSeat, level, names }: LocalSetup): readonly string[] {
  const own = ownName().name ?? nameOf({ name: "Player", unnamed: true });
  const number = (seat: number): string => (snakes.length > 2 ? ` ${seat + Number(seat < ownSeat)}` : "");
  return names ?? snakes.map(({ seat }) => (seat === ownSeat ? own : levelTitle(level) + number(seat)));
}
