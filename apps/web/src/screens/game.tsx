import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Countdown } from "../components/countdown.tsx";
import { FieldWindow } from "../components/field-window.tsx";
import { Hud } from "../components/hud.tsx";
import { NoticeBar } from "../components/notice-bar.tsx";
import { followKeyboard } from "../input/keyboard.ts";
import type { Room } from "../state/room.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { ResultPanel } from "./result.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

export function GameScreen({ room, visit }: { room: Room; visit: Visit }): VNode {
  const { session } = room;
  const view = room.view.value;
  useLayoutEffect(() => followKeyboard((direction) => session.turn(direction)), [session]);

  const betweenMatches = view.phase === "waiting" || view.phase === "finished";
  // Somebody else's rematch does not take the result away from those who are still reading it.
  const result = view.seated ? null : view.result;
  const toLobby = (): void => visit.toLobby();

  return (
    <main class="screen game">
      <h1 class="unseen">{t("title")}</h1>
      <Hud view={view} onLeave={toLobby} />
      <div class="split">
        {betweenMatches &&
          (result ? (
            <ResultPanel result={result} view={view} onRematch={() => session.rematch()} onLeave={toLobby} />
          ) : (
            <WaitingRoom id={session.id} view={view} onTakeSeat={() => session.rematch()} />
          ))}
        <FieldWindow>
          {view.secondsToStart > 0 && <Countdown view={view} />}
          <div class="toasts">
            {view.reconnecting && (
              <p class="notice" role="alert">
                {t("hud.reconnecting")}
              </p>
            )}
            <NoticeBar visit={visit} />
          </div>
        </FieldWindow>
      </div>
    </main>
  );
}
