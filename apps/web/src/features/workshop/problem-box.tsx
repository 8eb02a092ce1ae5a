import type { VNode } from "preact";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/workshop/index.ts";
import { Scroller } from "../../ui/scroller.tsx";
import type { ShownProblem } from "./bench.ts";
import { adviceFor } from "../engine/fault-text.tsx";

/** Says what went wrong in a beginner's words, and then in the language's own. */
export function ProblemBox({
  problem,
  onShow,
}: {
  problem: ShownProblem;
  onShow: (tick: number) => void;
}): VNode {
  const { line, tick, rival, original } = problem;
  return (
    <div class="problem-box" role="alert">
      <Scroller>
        <p>
          {rival !== undefined && <b>{t("problemIn.rival", { name: isolated(rival) })} </b>}
          {line !== null && <b>{t("problemIn.line", { line })} </b>}
          {adviceFor(problem)}
        </p>
        <code lang="en" tabIndex={0}>
          {original}
        </code>
        {tick !== null && (
          <button type="button" class="quiet" onClick={() => onShow(tick)}>
            {t("problemIn.tick", { tick })}
          </button>
        )}
      </Scroller>
    </div>
  );
}
