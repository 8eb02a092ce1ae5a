import { signal, useSignal } from "@preact/signals";
import type { ReportedGame, TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { preferences } from "../../app/preferences.ts";
import { Backdrop } from "../../app/stage/backdrop.tsx";
import { createStageParts, StageContext } from "../../app/stage/stage-context.ts";
import { t } from "../../text/translate.ts";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { Viewer } from "../replay/viewer.ts";
import { gameTitle, loadGame } from "./report.ts";
import { Show } from "./show.tsx";

const SHOW_SPEED = 2;

interface Props {
  readonly report: TournamentReport;
  readonly games: readonly ReportedGame[];
  readonly tick: number | undefined;
  /** A show plays the games one after another, and ends with the podium. */
  readonly isShow: boolean;
  readonly onClose: () => void;
}

export function Cinema({ report, games, tick, isShow, onClose }: Props): VNode {
  const stage = useMemo(createStageParts, []);
  const showing = useMemo(() => ({ room: signal(null), viewer: signal<Viewer | null>(null) }), []);
  const turn = useSignal(0);
  /** The last game stays, with its own names, until the next one has loaded. */
  const loaded = useSignal<ReportedGame | null>(null);
  const hasFailed = useSignal(false);
  const wanted = games[turn.value % (games.length + 1)];

  useLayoutEffect(() => {
    if (!wanted) {
      showing.viewer.peek()?.step(0);
      return undefined;
    }
    let isWanted = true;
    loadGame(wanted.file ?? "")
      .then((file) => {
        if (!isWanted) return;
        const viewer = new Viewer(file, tick);
        viewer.inspecting.value = tick !== undefined;
        if (isShow) viewer.setSpeed(showing.viewer.peek()?.speed.peek() ?? SHOW_SPEED);
        showing.viewer.value = viewer;
        loaded.value = wanted;
      })
      .catch(() => (hasFailed.value = isWanted));
    return () => void (isWanted = false);
  }, [wanted, tick, isShow, showing, loaded, hasFailed]);

  const viewer = showing.viewer.value;
  const game = loaded.value;
  const fail = (): void => void (hasFailed.value = true);
  if (hasFailed.value || !viewer || !game) return <Waiting hasFailed={hasFailed.value} onClose={onClose} />;
  return (
    <StageContext value={stage}>
      <div class="app" data-quality={preferences.value.quality}>
        <Backdrop showing={showing} />
        {isShow ? (
          <Show
            report={report}
            viewer={viewer}
            game={wanted && game}
            onNext={() => turn.value++}
            onDamaged={fail}
            onClose={onClose}
          />
        ) : (
          <ReplayScreen
            viewer={viewer}
            title={gameTitle(game)}
            closeLabel={t("contest.back")}
            onClose={onClose}
            onDamaged={fail}
          />
        )}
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
