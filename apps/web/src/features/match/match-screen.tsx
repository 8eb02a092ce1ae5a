import { useSignal } from "@preact/signals";
import type { MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { turning } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { nameOf } from "../../text/format.ts";
import { Chat, Speech } from "../room/chat.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Pad } from "../room/pad.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { Status } from "../room/status.tsx";
import { Toasts } from "../room/toasts.tsx";
import { useDisplay } from "../room/use-display.ts";
import { Countdown } from "./countdown.tsx";
import { CrashFeed } from "./crash-feed.tsx";
import { HunterLesson } from "./hunter-lesson.tsx";
import { matchDisplayOf } from "./match-display.ts";
import { Audience, Clock } from "./match-hud.tsx";
import { useMatchSounds } from "./match-sounds.ts";
import { ResultPanel } from "./result.tsx";
import { t } from "./text.ts";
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
  const display = useDisplay(session, matchDisplayOf);
  useMatchSounds(display);
  const view = display.value;
  const { playing, result } = view;
  const chatOpen = useSignal(false);
  const controls = useMemo(() => turning((direction) => session.turn(direction)), [session]);
  // Outside play the arrow keys scroll.
  useLayoutEffect(() => (playing ? followDevices(controls) : undefined), [playing, controls]);

  const best = Math.max(...view.players.map(({ score }) => score));
  const leaders = view.players.filter(({ score }) => score === best).map(({ seat }) => seat);
  const wide = view.settings.width / view.settings.height > WIDE_FIELD;

  return (
    <main class={`screen game ${playing ? "playing" : "resting"}`} data-wide={playing && wide}>
      <h1 class="unseen">{t("title")}</h1>
      {playing ? (
        <>
          <Clock view={view} />
          <div class="roster">
            <Scoreboard label={t("hud.scores")} players={view.players} leaders={leaders} />
            {view.settings.hunters > 0 && <HunterLesson />}
          </div>
          <CrashFeed session={session} />
        </>
      ) : result ? (
        <ResultPanel result={result} session={session} view={view} navigation={navigation} />
      ) : (
        <WaitingRoom session={session} view={view} navigation={navigation} />
      )}
      <FieldWindow>{playing && view.secondsToStart > 0 && <Countdown view={view} />}</FieldWindow>
      <GameTools session={session} navigation={navigation} chatOpen={chatOpen} />
      <Status link={view}>
        <Audience view={view} />
      </Status>
      <Chat
        lines={view.chat.map((line) => (
          <Speech key={line.id} {...line} name={nameOf(line)} watching={line.seat === null} />
        ))}
        offline={view.reconnecting}
        steering={view.seated && view.phase !== "waiting"}
        open={chatOpen.value}
        onSay={(text) => session.say(text)}
        onClose={() => (chatOpen.value = false)}
      />
      {playing && view.seated && preferences.value.pad && <Pad controls={controls} />}
      <Toasts navigation={navigation} reconnecting={view.reconnecting}>
        {view.closing && (
          <p class="notice" role="status">
            {t("play.closing")}
          </p>
        )}
      </Toasts>
    </main>
  );
}
