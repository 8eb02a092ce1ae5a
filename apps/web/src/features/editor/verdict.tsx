import type { MapProblem } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import type { Checks } from "./checks.ts";
import { problemWords, t } from "./text.ts";

interface Props {
  readonly checks: Checks;
  /** Goes after a problem's words. */
  readonly mend?: (problem: MapProblem) => ComponentChildren;
}

export function Verdict({ checks: { players, isWorld, problems }, mend }: Props): VNode {
  return (
    <div class="verdict">
      <p role="status">
        <b data-fit={players > 0}>
          {players > 0 ? t("verdict.match", { count: players }) : t("verdict.noMatch")}
        </b>{" "}
        <b data-fit={isWorld}>{t(isWorld ? "verdict.world" : "verdict.noWorld")}</b>
      </p>
      {problems.length > 0 && (
        <ul aria-label={t("verdict.problems")}>
          {problems.map((problem, index) => (
            <li key={index}>
              {problemWords(problem)}
              {problem.cell && (
                <small>{` (${t("board.place", { row: problem.cell.y + 1, column: problem.cell.x + 1 })})`}</small>
              )}
              {problems.findIndex(({ code }) => code === problem.code) === index && mend?.(problem)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
