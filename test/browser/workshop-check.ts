import { NO_PAINTING } from "./savings.ts";

/** This script runs the workshop's starter, and resolves with the editor's font and what became of the first move. */
export const RUN_STARTER = `(async () => {
  // Painting the field in software would leave Python little time to start.
  ${NO_PAINTING}
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 100));
    return find();
  };
  const editor = await until(() => document.querySelector(".code-editor > div")?.shadowRoot?.querySelector(".cm-scroller"));
  document.querySelector(".workshop-run .primary").click();
  const outcome = await until(() => document.querySelector(".problem-box")?.textContent ?? /Answer: \\w+/.exec(document.querySelector(".inspector")?.textContent)?.[0]);
  return getComputedStyle(editor).fontFamily + " " + outcome;
})()`;

export const STARTER_HAS_MOVED = /monospace Answer: (up|down|left|right)$/;
