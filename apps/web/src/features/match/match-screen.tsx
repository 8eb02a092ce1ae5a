import { type MatchSession, sharedFrame } from "@zmeika/client";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { LooksContext } from "../../ui/swatch.tsx";
import { Chat, Speech } from "../room/chat.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Pad } from "../room/pad.tsx";
import { Status } from "../room/status.tsx";
import { Toasts } from "../room/toasts.tsx";
import { useDisplay } from "../room/use-display.ts";
import { usePlayKeys } from "../room/use-play-keys.ts";
import { Ceremony } from "./ceremony.tsx";
import { matchDisplayOf } from "./match-display.ts";
import { Audience, RatedPill, TournamentPill } from "./match-hud.tsx";
import { countOf, isWide, Play, useMatchSounds, useSteering } from "./play.tsx";
import { ResultPanel } from "./result.tsx";
import { SecondPlayer } from "./second-player.ts";
import { useAddOns } from "./use-add-ons.ts";
import { WaitingRoom } from "./waiting-room.tsx";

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
