import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FieldWindow } from "../components/field-window.tsx";
import { Scoreboard } from "../components/hud.tsx";
import { IconButton } from "../components/icon-button.tsx";
import { SettingsButtons } from "../components/settings.tsx";
import { Transport } from "../components/transport.tsx";
import { followReplayKeys } from "../input/replay-keys.ts";
import { download } from "../state/replay-file.ts";
import type { PlayerView } from "../state/room-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { t } from "../text/translate.ts";

export function ReplayScreen({ viewer, onLeave }: { viewer: Viewer; onLeave: () => void }): VNode {
  useLayoutEffect(() => followReplayKeys(viewer), [viewer]);
  return (
    <main class="screen replay">
      <h1 class="glass">{t("replay.title")}</h1>
      <Scores viewer={viewer} />
      <FieldWindow />
      <Transport viewer={viewer} />
      <div class="tools">
        <IconButton icon="save" label={t("replay.save")} onClick={() => download(viewer.file)} />
        <SettingsButtons />
        <IconButton icon="leave" label={t("lobby.toLobby")} onClick={onLeave} />
      </div>
    </main>
  );
}

function Scores({ viewer }: { viewer: Viewer }): VNode {
  const { snakes, outcome } = viewer.match.value;
  const players = snakes.map(({ seat, score, left, away }): PlayerView => {
    const presence = left ? "left" : away ? "away" : "here";
    return { seat, score, presence, name: viewer.reel.names[seat] ?? "", own: false, bot: false };
  });
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = outcome?.winners ?? players.filter(({ score }) => score === best).map(({ seat }) => seat);
  return (
    <div class="roster">
      <Scoreboard label={t("hud.scores")} players={players} leaders={leaders} />
    </div>
  );
}
