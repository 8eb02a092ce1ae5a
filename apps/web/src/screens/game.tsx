import { useSignal } from "@preact/signals";
import type { Direction } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Chat } from "../components/chat.tsx";
import { Countdown } from "../components/countdown.tsx";
import { CrashFeed } from "../components/crash-feed.tsx";
import { FieldWindow } from "../components/field-window.tsx";
import { GameTools } from "../components/game-tools.tsx";
import { Clock, Scoreboard, Status } from "../components/hud.tsx";
import { NoticeBar } from "../components/notice-bar.tsx";
import { Pad } from "../components/pad.tsx";
import { followGamepads } from "../input/gamepad.ts";
import { followKeyboard } from "../input/keyboard.ts";
import { followSwipes } from "../input/swipe.ts";
import { preferences } from "../state/preferences.ts";
import { isInPlay } from "../state/room-view.ts";
import type { Room } from "../state/room.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { ResultPanel } from "./result.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

/** A field this much wider than high is larger under a bar than between two columns. */
const WIDE_FIELD = 1.4;
const CHAT_LIMIT_SHOWN_MS = 6000;

export function GameScreen({ room, visit }: { room: Room; visit: Visit }): VNode {
  const { session } = room;
  const view = room.view.value;
  const chatOpen = useSignal(false);
  useLayoutEffect(() => {
    const turn = (direction: Direction): void => void session.turn(direction);
    const teardowns = [followKeyboard(turn), followSwipes(turn), followGamepads(turn)];
    return () => teardowns.forEach((teardown) => teardown());
  }, [session]);

  // It lies over the field, and stops being true by itself.
  const notice = visit.notice.value;
  useLayoutEffect(() => {
    if (notice?.kind !== "chatLimit") return undefined;
    const timer = setTimeout(() => visit.dismissNotice(), CHAT_LIMIT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, visit]);

  const playing = isInPlay(view.phase);
  const wide = view.settings.width / view.settings.height > WIDE_FIELD;
  // Somebody else's rematch does not take the result away from those who are still reading it.
  const result = view.seated ? null : view.result;

  return (
    <main class={`screen game ${playing ? "playing" : "resting"}`} data-wide={playing && wide}>
      <h1 class="unseen">{t("title")}</h1>
      {playing ? (
        <>
          <Clock view={view} />
          <Scoreboard view={view} />
          <CrashFeed room={room} />
        </>
      ) : result ? (
        <ResultPanel
          result={result}
          view={view}
          onRematch={() => session.rematch()}
          onLeave={() => visit.toLobby()}
        />
      ) : (
        <WaitingRoom room={room} server={visit.server} />
      )}
      <FieldWindow>{view.secondsToStart > 0 && <Countdown view={view} />}</FieldWindow>
      <GameTools room={room} visit={visit} chatOpen={chatOpen} />
      <Status view={view} />
      <Chat
        view={view}
        open={chatOpen.value}
        onSay={(text) => room.say(text)}
        onClose={() => (chatOpen.value = false)}
      />
      {playing && view.seated && preferences.value.pad && (
        <Pad onTurn={(direction) => session.turn(direction)} />
      )}
      <div class="toasts">
        {view.closing && (
          <p class="notice" role="status">
            {t("notice.closing")}
          </p>
        )}
        {view.reconnecting && (
          <p class="notice" role="alert">
            {t("hud.reconnecting")}
          </p>
        )}
        <NoticeBar visit={visit} />
      </div>
    </main>
  );
}
