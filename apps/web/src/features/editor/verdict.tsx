import type { MapProblem } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { problemWords } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import type { Checks } from "./checks.ts";

interface Props {
  readonly checks: Checks;
  /** This is shown after a problem's text. */
  readonly mend?: (problem: MapProblem) => ComponentChildren;
}

export function Verdict({ checks: { players, isWorld, problems }, mend }: Props): VNode {
  return (
    <div class="verdict">
      <p role="status">
        <b data-fit={players > 0}>
          {players > 0 ? t("editor.verdict.match", { count: players }) : t("editor.verdict.noMatch")}
        </b>{" "}
        <b data-fit={isWorld}>{t(isWorld ? "editor.verdict.world" : "editor.verdict.noWorld")}</b>
      </p>
      {problems.length > 0 && (
        <ul aria-label={t("editor.verdict.problems")}>
          {problems.map((problem, index) => (
            <li key={index}>
              {problemWords(problem)}
              {problem.cell && (
                <small>{` (${t("editor.board.position", { row: problem.cell.y + 1, column: problem.cell.x + 1 })})`}</small>
              )}
              {problems.findIndex(({ code }) => code === problem.code) === index && mend?.(problem)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
