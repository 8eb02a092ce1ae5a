import type { ReadonlySignal } from "@preact/signals";
import { type MatchSession, sharedFrame } from "@zmeika/client";
import { AWAY_LIMIT_SECONDS, COUNTDOWN_SECONDS, type Direction, type Field, isClassic } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { prefer, preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource, useStage } from "../../app/stage/stage-context.ts";
import { type Controls, type Share, turning } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { AppleNews } from "../room/apple-news.tsx";
import { Chat, Speech } from "../room/chat.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Pad } from "../room/pad.tsx";
import { Paused } from "../room/paused.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { Status } from "../room/status.tsx";
import { Toasts } from "../room/toasts.tsx";
import { useDisplay } from "../room/use-display.ts";
import { usePlayKeys } from "../room/use-play-keys.ts";
import { Ceremony } from "./ceremony.tsx";
import { Countdown } from "./countdown.tsx";
import { CrashFeed, OwnCrash } from "./crash-feed.tsx";
import { HunterLesson } from "./hunter-lesson.tsx";
import { LeadNews } from "./lead-news.tsx";
import { matchDisplayOf, type MatchSource, type PlayDisplay } from "./match-display.ts";
import { Audience, Clock, Hunger, RatedPill, TournamentPill } from "./match-hud.tsx";
import { ResultPanel } from "./result.tsx";
import { SecondPlayer } from "./second-player.ts";
import { useAddOns } from "./use-add-ons.ts";
import { type CrashLine, useCrashes } from "./use-crashes.ts";
import { WaitingRoom } from "./waiting-room.tsx";

/** A field this much wider than high is larger under a bar than between two columns. */
const WIDE_FIELD = 1.4;

export function MatchScreen({
  session,
  navigation,
}: {
  session: MatchSession;
  navigation: Navigation;
}): VNode {
  const second = SecondPlayer.of(session, navigation);
  const partner = second.session.value;
  const display = useDisplay(
    session,
    useCallback(() => matchDisplayOf(session, partner), [session, partner]),
  );
  useMatchSounds(display);
  const view = display.value;
  const { playing, result } = view;
  const steering = playing && view.seated;
  const addOns = useAddOns(session, navigation);
  const isAtCeremony = result !== null && !session.isUnderWay && !addOns.some(({ playAnew }) => playAnew);
  const stage = countOf(view) > 0 ? "countdown" : view.phase;
  const chatOpen = usePlayKeys(steering ? stage : null, playing && partner !== null);
  const controls = useSteering(session, steering ? (partner ? "first" : "all") : null);
  useSteering(partner, playing ? "second" : null);
  useFrameSource(() => {
    const additions = addOns.flatMap(({ frame }) => frame ?? []);
    if (isAtCeremony || (!partner && additions.length === 0)) return null;
    return {
      frameAt: () =>
        additions.reduce(
          (frame, add) => add(frame),
          partner ? sharedFrame(session, partner) : session.frame(),
        ),
    };
  }, [partner, isAtCeremony, addOns]);

  return (
    <LooksContext value={view.looks}>
      <main
        class={`screen game ${playing ? "playing" : "resting"}`}
        data-wide={playing && isWide(view.settings)}
        tabIndex={-1}
      >
        <h1 class="unseen">{t("title")}</h1>
        {playing ? (
          <Play
            key={view.matchId}
            session={session}
            view={view}
            underScores={addOns.map(({ Scores }, index) => Scores && <Scores key={index} view={view} />)}
          />
        ) : (
          <>
            {result ? (
              <ResultPanel
                result={result}
                session={session}
                view={view}
                navigation={navigation}
                addOns={addOns}
              />
            ) : (
              <WaitingRoom session={session} second={second} view={view} navigation={navigation} />
            )}
            <FieldWindow>
              {isAtCeremony && <Ceremony key={result.matchId} session={session} result={result} />}
            </FieldWindow>
          </>
        )}
        <GameTools session={session} navigation={navigation} chatOpen={chatOpen} isClosed={view.closed} />
        <Status link={view}>
          <TournamentPill view={view} />
          <RatedPill view={view} />
          <Audience view={view} />
        </Status>
        <Chat
          session={session}
          lines={session.chat.map((line) => ({
            id: line.id,
            isNotice: false,
            node: <Speech key={line.id} {...line} name={nameOf(line)} watching={line.seat === null} />,
          }))}
          offline={view.outage !== null || view.closed}
          steering={steering}
          open={chatOpen}
          onSay={(text) => session.say(text)}
        />
        {steering && preferences.value.pad && <Pad controls={controls} />}
        <Toasts navigation={navigation} outage={view.outage}>
          {view.out && (
            <p class="notice" role="alert">
              {t("match.play.out", { seconds: AWAY_LIMIT_SECONDS })}
            </p>
          )}
          {view.closing && (
            <p class="notice" role="status">
              {t("match.play.closing")}
            </p>
          )}
        </Toasts>
      </main>
    </LooksContext>
  );
}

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

function countOf({ secondsToStart, pause }: PlayDisplay): number {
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
