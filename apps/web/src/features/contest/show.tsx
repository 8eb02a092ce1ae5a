import type { ReportedGame, TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { t } from "../../text/contests/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { distinctNames } from "../projector/distinct-names.ts";
import { GameView, verdictText } from "../projector/game-view.tsx";
import { Podium, PodiumTieBreaks } from "../projector/podium.tsx";
import { Interlude, Projector } from "../projector/projector.tsx";
import { Ranking, SidePanel } from "../projector/ranking.tsx";
import { useViewer } from "../replay/use-viewer.ts";
import type { Viewer } from "../replay/viewer.ts";
import { gameTitle } from "./game-title.ts";

/** A result stays on the screen this long before the show goes on. */
const RESULT_MS = 4000;

interface Props {
  readonly report: TournamentReport;
  readonly viewer: Viewer;
  /** After the last game there is none, and the podium is shown. */
  readonly game: ReportedGame | undefined;
  readonly onNext: () => void;
  readonly onClose: () => void;
  readonly onDamaged: (error: unknown) => void;
}

/** Shows an offline tournament as the big screen shows a live one. */
export function Show({ report, viewer, game, onNext, onClose, onDamaged }: Props): VNode {
  const { title, entrants, standings, ties, games, expectedGames } = report;
  const names = distinctNames(
    entrants.map(({ name }, index) => ({ name, id: String(index).padStart(2, "0") })),
  );
  const isOver = expectedGames === null;
  const ending = isOver
    ? t("tournament.progress.finished")
    : t("contest.unfinished", { played: games.length, all: expectedGames });
  useViewer(viewer, onClose, onDamaged);
  return (
    <Projector
      title={title || t("contest.title")}
      news={game ? gameTitle(game) : ending}
      tools={
        <>
          <IconButton
            icon={game ? "stepOn" : "again"}
            label={t(game ? "contest.nextGame" : "contest.show")}
            onClick={onNext}
          />
          <IconButton icon="leave" label={t("contest.back")} onClick={onClose} />
        </>
      }
    >
      {game ? (
        <RecordedGame
          key={game.number}
          viewer={viewer}
          names={game.entrants.map((entrant) => names[entrant] ?? "")}
          onNext={onNext}
        />
      ) : (
        <FieldWindow>
          <Interlude>
            <Podium results={report} names={names} />
            <PodiumTieBreaks results={report} names={names} />
          </Interlude>
        </FieldWindow>
      )}
      <SidePanel>
        <Ranking rows={standings} names={names} showsPoints={ties.length === 0} />
      </SidePanel>
    </Projector>
  );
}

function RecordedGame({
  viewer,
  names,
  onNext,
}: Pick<Props, "viewer" | "onNext"> & { names: string[] }): VNode {
  const { snakes, outcome, tick, settings } = viewer.match.value;
  const hasEnded = outcome !== null;
  useLayoutEffect(() => {
    const timer = hasEnded ? setTimeout(onNext, RESULT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return (
    <GameView
      players={snakes.map(({ seat, score, left }) => ({
        seat,
        score,
        name: names[seat] ?? "",
        presence: left ? "left" : "here",
      }))}
      looks={viewer.appearance.looks}
      secondsLeft={Math.max(0, settings.duration - tick / settings.speed)}
      caption={verdictText(outcome?.winners.map((seat) => names[seat] ?? "") ?? [])}
    />
  );
}
