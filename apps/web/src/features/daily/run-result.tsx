import type { DailyRun } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/daily/index.ts";
import { isolated, nameOf } from "../../text/format.ts";
import { useShareable } from "../history/use-shareable.ts";
import type { ShownResult } from "../match/match-display.ts";
import { dayLink, TODAY_LINK } from "./course.ts";
import { Figures } from "./figures.tsx";
import { Share } from "./share.tsx";

interface Props extends Pick<DailyRun, "day" | "ghosts" | "settledMatch"> {
  readonly run: DailyRun;
  readonly result: ShownResult;
}

function parText(score: number, par: number): string {
  if (score < par) return t("daily.run.belowPar", { count: par - score });
  return t(score > par ? "daily.run.abovePar" : "daily.run.atPar");
}

/** Until the table has been read again, its figures are those from before the run, and are dimmed. */
export function RunResult({ day, ghosts, settledMatch, run, result }: Props): VNode {
  const { date, isPractice } = run;
  const link = useShareable(dayLink(date));
  const own = result.standings.find((standing) => standing.own);
  const isSettled = settledMatch === result.matchId;
  const above = ghosts.find((ghost) => ghost.run.kind === "above")?.run;
  const line = own && run.shareLine(own.score, link);
  return (
    <div class="run-result" data-settled={isSettled}>
      {day && own && (
        <>
          <div class="to-par" aria-hidden="true">
            <span style={{ width: `${Math.min(100, (100 * own.score) / day.par)}%` }} />
          </div>
          <p role="status">
            {own.score > 0 && day.own?.match === result.matchId && <b>{t("daily.run.newBest")}</b>}
            {parText(own.score, day.par)}
            {isSettled && above && (
              <small>{t("daily.run.nextRank", { name: isolated(nameOf(above)), score: above.score })}</small>
            )}
          </p>
          <Figures day={day} hasStreak={!isPractice} />
          {line && <Share line={line} />}
        </>
      )}
      <a href={isPractice ? dayLink(date) : TODAY_LINK}>{t("daily.run.table")}</a>
    </div>
  );
}
