import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { FieldWindow } from "../components/field-window.tsx";
import { GameTools } from "../components/game-tools.tsx";
import { Scoreboard, Status } from "../components/hud.tsx";
import { Icon } from "../components/icon.tsx";
import { Pad } from "../components/pad.tsx";
import { Toasts } from "../components/toasts.tsx";
import { WorldChat } from "../components/world-chat.tsx";
import { Condition, StrikeButton, WorldTitle } from "../components/world-hud.tsx";
import { holding } from "../input/controls.ts";
import { followDevices } from "../input/devices.ts";
import { preferences } from "../state/preferences.ts";
import type { Visit } from "../state/visit.ts";
import type { WorldRoom } from "../state/world-room.ts";
import { t } from "../text/translate.ts";

export function WorldScreen({ room, visit }: { room: WorldRoom; visit: Visit }): VNode {
  const { session } = room;
  const view = room.view.value;
  const chatOpen = useSignal(false);
  const controls = useMemo(
    () => ({ ...holding((direction) => session.hold(direction)), strike: () => void session.strike() }),
    [session],
  );
  useLayoutEffect(() => followDevices(controls), [controls]);

  return (
    <main class="screen game playing world" data-wide={false}>
      <WorldTitle view={view} />
      <div class="roster">
        <Scoreboard label={t("world.players")} players={view.players} leaders={view.leaders} />
        {view.canAddBot && (
          <button type="button" class="add-bot" onClick={() => room.addBot()}>
            <Icon name="plus" />
            {t("world.addBot")}
          </button>
        )}
      </div>
      <FieldWindow>
        <Condition view={view} />
      </FieldWindow>
      <GameTools room={room} visit={visit} chatOpen={chatOpen} />
      <Status link={view} />
      <WorldChat room={room} open={chatOpen} />
      <div class="moving">
        {preferences.value.pad ? (
          <Pad controls={controls} />
        ) : (
          <small class="glass">
            <span class="for-keys">{t("world.keys")}</span>
            <span class="for-touch">{t("world.touch")}</span>
          </small>
        )}
      </div>
      <StrikeButton onStrike={controls.strike} />
      <Toasts visit={visit} reconnecting={view.reconnecting} />
    </main>
  );
}
