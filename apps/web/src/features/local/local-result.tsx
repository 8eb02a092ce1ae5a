import { LEVELS } from "@zmeika/brains";
import { isClassic } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { closeOverlay } from "../../app/overlay.ts";
import { t } from "../../text/local/index.ts";
import { Panel } from "../../ui/panel.tsx";
import type { ShownResult } from "../match/match-display.ts";
import { NextLevel } from "../match/next-level.tsx";
import { PlayAgain } from "../match/play-again.tsx";
import { StandingsTable, Winners } from "../match/standings.tsx";
import { verdict } from "../match/verdict.ts";
import { ReplayButtons } from "../replay/replay-buttons.tsx";
import type { ReplayFile } from "../replay/replay-file.ts";
import { ReviewButton } from "../replay/review-button.tsx";
import type { LocalGame, LocalSetup } from "./local-game.ts";

interface Props {
  readonly game: LocalGame;
  readonly setup: LocalSetup;
  readonly result: ShownResult;
  readonly navigation: Navigation;
  readonly onPlay: (setup: LocalSetup) => void;
  readonly children: ComponentChildren;
}

export function LocalResult({ game, setup, result, navigation, onPlay, children }: Props): VNode {
  const { standings } = result;
  const { who, why, reset } = verdict(result);
  const isRun = isClassic(setup.start.settings);
  const isWhole = setup.start.tick === 0;
  const hasWon = standings.length > 1 && standings.every(({ own, won }) => own === won);
  const next = isWhole && hasWon ? LEVELS[LEVELS.indexOf(setup.level) + 1] : undefined;
  const replay = (): Promise<ReplayFile> => {
    const names = standings.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name);
    return Promise.resolve({
      name: "practice.zmeika",
      text: game.replay(names),
      ownSeat: setup.ownSeat,
      level: setup.level,
    });
  };
  return (
    <Panel
      title={who}
      emblem={<Winners result={result} isRun={isRun} />}
      footer={
        <div class="actions">
          <PlayAgain onPress={() => onPlay(setup)} />
          {isWhole && <ReviewButton read={replay} />}
          <button type="button" onClick={closeOverlay}>
            {t("nav.back")}
          </button>
        </div>
      }
    >
      <NoticeBar navigation={navigation} />
      <p class="why">{why}</p>
      {reset && <p class="why reset">{reset}</p>}
      {children}
      {next && <NextLevel level={next} onPlay={() => onPlay({ ...setup, level: next })} />}
      {!isRun && <StandingsTable result={result} />}
      <small>{t("local.uncounted")}</small>
      {isWhole && <ReplayButtons navigation={navigation} read={replay} />}
    </Panel>
  );
}
