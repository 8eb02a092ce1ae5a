import { type Signal, signal, useSignal } from "@preact/signals";
import type { ReportedGame, TournamentReport } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { overlay } from "../../app/overlay.ts";
import { preferences } from "../../app/preferences.ts";
import { Backdrop } from "../../app/stage/backdrop.tsx";
import { createStageParts, StageContext } from "../../app/stage/stage-context.ts";
import { t } from "../../text/contests/index.ts";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { Viewer } from "../replay/viewer.ts";
import { gameTitle } from "./game-title.ts";
import { Show } from "./show.tsx";
import { useSite } from "./site.ts";

const SHOW_SPEED = 2;

/** A viewer can outlive its cinema, and it stays on screen until the next game has loaded. */
const gamesOfViewers = new WeakMap<Viewer, ReportedGame>();
const gameIn = (viewer: Viewer | null): ReportedGame | undefined =>
  viewer ? gamesOfViewers.get(viewer) : undefined;

interface Props {
  readonly report: TournamentReport;
  readonly games: readonly ReportedGame[];
  readonly tick: number | undefined;
  /** A show plays the games one after another, and ends with the podium. */
  readonly isShow: boolean;
  readonly onClose: () => void;
}

export function Cinema({ report, games, tick, isShow, onClose }: Props): VNode {
  const site = useSite();
  const own = useSignal<Viewer | null>(null);
  const shown = site.viewer ?? own;
  const turn = useSignal(0);
  const wanted = games[turn.value % (games.length + 1)];
  const failure = useSignal<{ error: unknown } | null>(null);
  const fail = (error: unknown): void => void (failure.value = { error });

  useLayoutEffect(() => {
    if (!wanted) {
      shown.peek()?.step(0);
      return undefined;
    }
    // A class's page is built anew after a review, and finds its game as it left it.
    if (!isShow && gameIn(shown.peek()) === wanted) return undefined;
    let isWanted = true;
    site
      .loadGame(wanted)
      .then((file) => {
        if (!isWanted) return;
        const viewer = new Viewer(file, tick);
        viewer.inspecting.value = tick !== undefined;
        if (isShow) viewer.setSpeed(shown.peek()?.speed.peek() ?? SHOW_SPEED);
        gamesOfViewers.set(viewer, wanted);
        shown.value = viewer;
      })
      .catch((error: unknown) => isWanted && fail(error));
    return () => void (isWanted = false);
  }, [wanted, tick, isShow, shown]);

  const viewer = shown.value;
  const game = gameIn(viewer);
  if (failure.value || !viewer || !game)
    return <Waiting problem={failure.value && site.explain(failure.value.error)} onClose={onClose} />;
  const screen = isShow ? (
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
      Fault={site.Fault}
    />
  );
  return site.viewer ? screen : <OwnStage viewer={own}>{screen}</OwnStage>;
}

function OwnStage({
  viewer,
  children,
}: {
  viewer: Signal<Viewer | null>;
  children: ComponentChildren;
}): VNode {
  const stage = useMemo(createStageParts, []);
  const showing = useMemo(() => ({ room: signal(null), viewer }), [viewer]);
  return (
    <StageContext value={stage}>
      <div class="app" data-quality={preferences.value.quality}>
        <Backdrop showing={showing} />
        {overlay.value ?? children}
      </div>
    </StageContext>
  );
}

function Waiting({ problem, onClose }: { problem: string | null; onClose: () => void }): VNode {
  return (
    <main class="contest">
      <h1>{t("replay.title")}</h1>
      <p role={problem ? "alert" : "status"}>{problem ?? t("contest.loading")}</p>
      <button type="button" onClick={onClose}>
        {t("contest.back")}
      </button>
    </main>
  );
}
