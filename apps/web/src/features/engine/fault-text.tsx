import type { VNode } from "preact";
import { t } from "../../text/workshop/index.ts";
import { explain, type Problem } from "./explain.ts";

export function adviceFor({ cause, values }: Problem): string {
  return t(`problem.${cause}`, values);
}

/** Says what went wrong in a beginner's words, and then in the language's own. */
export function FaultText({ fault }: { fault: string }): VNode {
  const problem = explain(fault);
  const { line, cause, original } = problem;
  // The runner's own clauses, such as "it answered too late", would only repeat the advice in English.
  const isQuoted = cause === "unknown" || !/^its? /.test(original);
  return (
    <>
      {line !== null && `${t("problemIn.line", { line })} `}
      {adviceFor(problem)}
      {isQuoted && <code lang="en">{original}</code>}
    </>
  );
}
