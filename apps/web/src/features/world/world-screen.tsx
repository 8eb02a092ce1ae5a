import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { holding } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Scoreboard, Status } from "../room/hud.tsx";
import { Pad } from "../room/pad.tsx";
import { Toasts } from "../room/toasts.tsx";
import type { OpenWorld } from "./open-world.ts";
import { WorldChat } from "./world-chat.tsx";
import { Condition, StrikeButton, WorldTitle } from "./world-hud.tsx";

export function WorldScreen({ room, navigation }: { room: OpenWorld; navigation: Navigation }): VNode {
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
      <GameTools room={room} navigation={navigation} chatOpen={chatOpen} />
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
      <Toasts navigation={navigation} reconnecting={view.reconnecting} />
    </main>
  );
}
