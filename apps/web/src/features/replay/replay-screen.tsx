import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Scoreboard, type ScoredPlayer } from "../room/scoreboard.tsx";
import { replayNoticeOf } from "./replay-actions.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { download } from "./replay-file.ts";
import { followReplayKeys } from "./replay-keys.ts";
import type { Viewer } from "./viewer.ts";

export function ReplayScreen({ viewer, navigation }: { viewer: Viewer; navigation: Navigation }): VNode {
  useLayoutEffect(() => {
    const shown = new AbortController();
    viewer.checkRest(shown.signal).catch((error: unknown) => {
      navigation.toLobby();
      navigation.attempts.tell(replayNoticeOf(error));
    });
    return () => shown.abort();
  }, [viewer, navigation]);
  useLayoutEffect(() => followReplayKeys(viewer), [viewer]);
  return (
    <main class="screen replay" tabIndex={-1}>
      <h1 class="glass">{t("replay.title")}</h1>
      <Scores viewer={viewer} />
      <FieldWindow />
      <ReplayControls viewer={viewer} />
      <div class="tools">
        <IconButton icon="save" label={t("replay.save")} onClick={() => download(viewer.file)} />
        <SettingsButtons />
        <IconButton icon="leave" label={t("lobby.toLobby")} onClick={() => navigation.toLobby()} />
      </div>
    </main>
  );
}

function Scores({ viewer }: { viewer: Viewer }): VNode {
  const { snakes, outcome } = viewer.match.value;
  const players = snakes.map(({ seat, score, left, away }): ScoredPlayer => {
    const presence = left ? "left" : away ? "away" : "here";
    const { name = "", unnamed = false } = viewer.replay.players[seat] ?? {};
    return { seat, score, presence, name: nameOf({ name, unnamed }), own: false, bot: false };
  });
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = outcome?.winners ?? players.filter(({ score }) => score === best).map(({ seat }) => seat);
  return (
    <div class="roster">
      <Scroller>
        <Scoreboard label={t("hud.scores")} players={players} leaders={leaders} />
      </Scroller>
    </div>
  );
}
