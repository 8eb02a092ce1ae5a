import type { ReadonlySignal } from "@preact/signals";
import { COUNTDOWN_SECONDS, type Direction, type Field, isClassic } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { prefer } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useStage } from "../../app/stage/stage-context.ts";
import { type Controls, type Share, turning } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { t } from "../../text/translate.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { AppleNews } from "../room/apple-news.tsx";
import { Paused } from "../room/paused.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { Countdown } from "./countdown.tsx";
import { CrashFeed, OwnCrash } from "./crash-feed.tsx";
import { HunterLesson } from "./hunter-lesson.tsx";
import { LeadNews } from "./lead-news.tsx";
import type { MatchSource, PlayDisplay } from "./match-display.ts";
import { Clock, Hunger } from "./match-hud.tsx";
import { type CrashLine, useCrashes } from "./use-crashes.ts";

/** A field this much wider than high is larger under a bar than between two columns. */
const WIDE_FIELD = 1.4;

export function isWide({ width, height }: Field): boolean {
  return width / height > WIDE_FIELD;
}

interface PlayProps {
  readonly session: MatchSource;
  readonly view: PlayDisplay;
  readonly underScores?: ComponentChildren;
  /** The children are shown over the field. */
  readonly children?: ComponentChildren;
}

export function Play({ session, view, underScores, children }: PlayProps): VNode {
  const crashes = useCrashes(session);
  const { players, settings } = view;
  const hasSetOff = view.seated && view.phase === "running";
  useLayoutEffect(() => {
    if (hasSetOff && !isClassic(settings))
      prefer({ taught: true, ...(settings.hunters > 0 && { taughtHunters: true }) });
  }, [hasSetOff]);
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = players.filter(({ score }) => score === best).map(({ seat }) => seat);
  const lastCrashOf = (seat: number): CrashLine | undefined =>
    crashes.findLast((crash) => crash.seat === seat);
  const ownCrash = crashes.findLast((crash) => players.some(({ own, seat }) => own && seat === crash.seat));
  const isWatching = !players.some(({ own, presence }) => own && presence !== "left");
  return (
    <>
      <Clock view={view} />
      <div class="roster">
        <Scroller>
          <Scoreboard
            label={t("hud.scores")}
            players={players}
            leaders={leaders}
            extra={({ seat }) => {
              const crash = lastCrashOf(seat);
              return crash?.lost ? <span key={crash.tick} class="lost">{`−${crash.lost}`}</span> : null;
            }}
          />
          <div class="beside-scores">
            {underScores}
            {settings.hunters > 0 && <HunterLesson hunters={settings.hunters} />}
          </div>
        </Scroller>
      </div>
      {isWatching && <CameraControls players={players} />}
      <CrashFeed crashes={crashes} players={players} />
      <FieldWindow>
        {view.secondsToStart > 0 && !view.outage && <Countdown view={view} />}
        {view.pause && <Paused pause={view.pause} />}
        <AppleNews isShown={view.isAppleMoving} />
        <Hunger view={view} />
        <LeadNews session={session} players={players} />
        {ownCrash && <OwnCrash key={ownCrash.tick} crash={ownCrash} />}
        {children}
      </FieldWindow>
    </>
  );
}

/** Plays the sounds of the countdown and the result. */
export function useMatchSounds(display: ReadonlySignal<PlayDisplay>): void {
  const { sounds } = useStage();
  useLayoutEffect(() => {
    let before = display.peek();
    return display.subscribe((now) => {
      if (countOf(now) !== countOf(before) && now.playing && !now.outage)
        sounds.play(countOf(now) > 0 ? "count" : "go");
      if (now.result && now.result.matchId !== before.result?.matchId) {
        const own = now.result.standings.filter((standing) => standing.own);
        sounds.play(own.length > 0 && !own.some(({ won }) => won) ? "lose" : "win");
      }
      before = now;
    });
  }, [display, sounds]);
}

export function countOf({ secondsToStart, pause }: PlayDisplay): number {
  if (pause) return pause.waitingFor.length > 0 ? 0 : pause.seconds;
  return Math.min(secondsToStart, COUNTDOWN_SECONDS);
}

/** Steers a session's snake with its share of the input devices. Without a share, the arrow keys scroll the page. */
export function useSteering(
  session: { turn(direction: Direction): unknown } | null,
  share: Share | null,
): Controls {
  const controls = useMemo(() => turning((direction) => session?.turn(direction)), [session]);
  useLayoutEffect(
    () => (session && share ? followDevices(controls, share) : undefined),
    [session, controls, share],
  );
  return controls;
}
