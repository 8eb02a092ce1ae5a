import type { WorldSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { holding } from "../../input/controls.ts";
import { followDevices } from "../../input/devices.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { EditMap } from "../room/edit-map.tsx";
import { GameTools } from "../room/game-tools.tsx";
import { Pad } from "../room/pad.tsx";
import { Paused } from "../room/paused.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { Status } from "../room/status.tsx";
import { Toasts } from "../room/toasts.tsx";
import { useDisplay } from "../room/use-display.ts";
import { usePlayKeys } from "../room/use-play-keys.ts";
import { WorldChat } from "./world-chat.tsx";
import { worldDisplayOf } from "./world-display.ts";
import { Condition, StrikeButton, WorldTitle } from "./world-hud.tsx";
import { WorldMap } from "./world-map.tsx";

export function WorldScreen({
  session,
  navigation,
}: {
  session: WorldSession;
  navigation: Navigation;
}): VNode {
  const view = useDisplay(session, worldDisplayOf).value;
  const chatOpen = usePlayKeys(view.pause?.waitingFor.length === 0 ? "countdown" : "world");
  const lastBot = view.removableBots.at(-1);
  const controls = useMemo(
    () => ({ ...holding((direction) => session.hold(direction)), strike: () => void session.strike() }),
    [session],
  );
  useLayoutEffect(() => followDevices(controls), [controls]);

  return (
    <main class="screen game playing world" data-wide={false} tabIndex={-1}>
      <WorldTitle view={view} />
      <div class="roster">
        <Scroller>
          <Scoreboard label={t("world.players")} players={view.players} leaders={view.leaders} />
          <div class="world-bots">
            {view.mayAddBot && (
              <button type="button" onClick={() => session.addBot()}>
                <Icon name="plus" />
                {t("world.addBot")}
              </button>
            )}
            {lastBot !== undefined && (
              <IconButton
                icon="minus"
                label={t("world.removeBot")}
                caption={null}
                onClick={() => session.removeBot(lastBot)}
              />
            )}
            <EditMap map={session.game.map.name} />
          </div>
        </Scroller>
      </div>
      <FieldWindow>{view.pause ? <Paused pause={view.pause} /> : <Condition view={view} />}</FieldWindow>
      <GameTools session={session} navigation={navigation} chatOpen={chatOpen} />
      <Status link={view} />
      <WorldChat session={session} view={view} open={chatOpen} />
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
      <WorldMap session={session} />
      <StrikeButton onStrike={controls.strike} />
      <Toasts navigation={navigation} outage={view.outage} />
    </main>
  );
}
