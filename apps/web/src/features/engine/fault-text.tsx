import type { VNode } from "preact";
import { t } from "../../text/workshop/index.ts";
import { explain, type Problem } from "./explain.ts";

export function adviceFor({ cause, values }: Problem): string {
  return t(`problem.${cause}`, values);
}

/** Says what went wrong in a beginner's words, and then in the language's own. */
export function FaultText({ fault }: { fault: string }): VNode {
  const problem = explain(fault);
  const { line, original, isClause } = problem;
  return (
    <>
      {line !== null && `${t("problemIn.line", { line })} `}
      {adviceFor(problem)}
      {!isClause && <code lang="en">{original}</code>}
    </>
  );
}
