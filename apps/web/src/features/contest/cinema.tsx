import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { ReportedGame } from "@zmeika/competition";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { preferences } from "../../app/preferences.ts";
import { Backdrop } from "../../app/stage/backdrop.tsx";
import { createStageParts, StageContext } from "../../app/stage/stage-context.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { Viewer } from "../replay/viewer.ts";
import { gameTitle, loadGame } from "./report.ts";

const SHOW_SPEED = 2;
/** A result stays on the screen this long before the next game starts. */
const RESULT_MS = 4000;

interface Props {
  readonly games: readonly ReportedGame[];
  readonly tick: number | undefined;
  /** A show plays the games one after another, and then starts again. */
  readonly isShow: boolean;
  readonly onClose: () => void;
}

export function Cinema({ games, tick, isShow, onClose }: Props): VNode {
  const stage = useMemo(createStageParts, []);
  const showing = useMemo(() => ({ room: signal(null), viewer: signal<Viewer | null>(null) }), []);
  const turn = useSignal(0);
  const hasFailed = useSignal(false);
  const game = games[turn.value % games.length];

  useLayoutEffect(() => {
    let isWanted = true;
    loadGame(game?.file ?? "")
      .then((file) => {
        if (!isWanted) return;
        const viewer = new Viewer(file, tick);
        viewer.inspecting.value = tick !== undefined;
        if (isShow) viewer.setSpeed(showing.viewer.peek()?.speed.peek() ?? SHOW_SPEED);
        showing.viewer.value = viewer;
      })
      .catch(() => (hasFailed.value = isWanted));
    return () => void (isWanted = false);
  }, [game, turn.value, tick, isShow, showing, hasFailed]);

  useSignalEffect(() => {
    if (!isShow || !showing.viewer.value?.match.value.outcome) return undefined;
    const timer = setTimeout(() => turn.value++, RESULT_MS);
    return () => clearTimeout(timer);
  });

  const viewer = showing.viewer.value;
  if (hasFailed.value || !viewer || !game) return <Waiting hasFailed={hasFailed.value} onClose={onClose} />;
  return (
    <StageContext value={stage}>
      <div class="app" data-quality={preferences.value.quality} data-show={isShow}>
        <Backdrop showing={showing} />
        <ReplayScreen
          viewer={viewer}
          title={gameTitle(game)}
          closeLabel={t("contest.back")}
          onClose={onClose}
          onDamaged={() => (hasFailed.value = true)}
        >
          {isShow && <IconButton icon="stepOn" label={t("contest.nextGame")} onClick={() => turn.value++} />}
        </ReplayScreen>
      </div>
    </StageContext>
  );
}

function Waiting({ hasFailed, onClose }: { hasFailed: boolean; onClose: () => void }): VNode {
  return (
    <main class="contest">
      <h1>{t("replay.title")}</h1>
      <p role={hasFailed ? "alert" : "status"}>{t(hasFailed ? "contest.missing" : "contest.loading")}</p>
      <button type="button" onClick={onClose}>
        {t("contest.back")}
      </button>
    </main>
  );
}
