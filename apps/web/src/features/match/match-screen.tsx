import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { turning } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { t } from "../../text/translate.ts";
import { fetchReplay } from "../replay/replay-file.ts";
import { Chat, Speech } from "../room/chat.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Audience, Clock, Scoreboard, Status } from "../room/hud.tsx";
import { Pad } from "../room/pad.tsx";
import { Toasts } from "../room/toasts.tsx";
import { Countdown } from "./countdown.tsx";
import { CrashFeed } from "./crash-feed.tsx";
import { HunterLesson } from "./hunter-lesson.tsx";
import { isUnderWay } from "./match-display.ts";
import type { OpenMatch } from "./open-match.ts";
import { ResultPanel } from "./result.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

/** A field this much wider than high is larger under a bar than between two columns. */
const WIDE_FIELD = 1.4;

export function MatchScreen({ room, navigation }: { room: OpenMatch; navigation: Navigation }): VNode {
  const { session } = room;
  const view = room.view.value;
  const chatOpen = useSignal(false);
  const playing = isUnderWay(view.phase);
  const controls = useMemo(() => turning((direction) => session.turn(direction)), [session]);
  // Outside play the arrow keys scroll.
  useLayoutEffect(() => (playing ? followDevices(controls) : undefined), [playing, controls]);

  const best = Math.max(...view.players.map(({ score }) => score));
  const leaders = view.players.filter(({ score }) => score === best).map(({ seat }) => seat);
  const wide = view.settings.width / view.settings.height > WIDE_FIELD;
  // Somebody else's rematch does not take the result away from those who are still reading it.
  const result = view.seated ? null : view.result;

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
          <CrashFeed room={room} />
        </>
      ) : result ? (
        <ResultPanel
          result={result}
          view={view}
          onRematch={() => session.rematch()}
          onLeave={() => navigation.toLobby()}
          onWatch={() =>
            navigation.watchReplay(() => fetchReplay(navigation.server, session.id, result.round))
          }
          onSave={() => navigation.saveReplay(() => fetchReplay(navigation.server, session.id, result.round))}
        />
      ) : (
        <WaitingRoom room={room} server={navigation.server} />
      )}
      <FieldWindow>{view.secondsToStart > 0 && <Countdown view={view} />}</FieldWindow>
      <GameTools room={room} navigation={navigation} chatOpen={chatOpen} />
      <Status link={view}>
        <Audience view={view} />
      </Status>
      <Chat
        lines={view.chat.map((line) => (
          <Speech key={line.id} {...line} />
        ))}
        offline={view.reconnecting}
        steering={view.seated && view.phase !== "waiting"}
        open={chatOpen.value}
        onSay={(text) => room.say(text)}
        onClose={() => (chatOpen.value = false)}
      />
      {playing && view.seated && preferences.value.pad && <Pad controls={controls} />}
      <Toasts navigation={navigation} reconnecting={view.reconnecting}>
        {view.closing && (
          <p class="notice" role="status">
            {t("notice.closing")}
          </p>
        )}
      </Toasts>
    </main>
  );
}
