import { type CommonSession, MAX_CHAT_LENGTH } from "@zmeika/client";
import { textPrompt } from "./dialogs.ts";
import type { Shell } from "./shell.ts";

/**
 * Returns the way to open a session's chat prompt. What was refused or left unsent is there again the next time.
 * `begin` is called as the writing starts, and returns the sender, which says whether it took the line.
 */
export function chatPrompt(
  shell: Shell,
  session: CommonSession,
  label: string,
  begin: () => (line: string) => boolean,
): () => void {
  let [draft, lastSent] = ["", ""];
  session.on("refused", ({ request }) => {
    if (request === "chat") draft ||= lastSent;
  });
  return () => {
    const send = begin();
    const onText = (line: string): void => {
      lastSent = line;
      draft = line === "" || (session.connection === "connected" && send(line)) ? "" : line;
    };
    shell.ask(textPrompt(label, MAX_CHAT_LENGTH, onText, { draft, onCancel: (text) => (draft = text) }));
  };
}
