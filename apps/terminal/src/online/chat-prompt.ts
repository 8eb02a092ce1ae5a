import { type CommonSession, MAX_CHAT_LENGTH } from "@zmeika/client";
import { runChatCommand } from "./chat-commands.ts";
import { textPrompt } from "./dialogs.ts";
import type { Shell } from "./shell.ts";

/**
 * Returns the way to open a session's chat prompt. What was refused or left unsent is there again the next time.
 * `begin` is called as the writing starts, and returns the sender, which returns the text that it sent, or null.
 */
export function chatPrompt(
  shell: Shell,
  session: CommonSession,
  label: string,
  begin: () => (line: string) => string | null,
): () => void {
  let draft = "";
  /** What was typed, by the text that it was sent as: a whisper must come back as one. */
  const typedAs = new Map<string, string>();
  session.on("refused", ({ text }) => {
    if (text !== undefined) draft = typedAs.get(text) ?? text;
  });
  return () => {
    const send = begin();
    const onText = (line: string): void => {
      draft = "";
      if (runChatCommand(shell, session, line)) return;
      const sent = line !== "" && session.connection === "connected" ? send(line) : null;
      if (sent !== null) typedAs.set(sent, line);
      draft = sent === null ? line : "";
    };
    shell.ask(textPrompt(label, MAX_CHAT_LENGTH, onText, { draft, onCancel: (text) => (draft = text) }));
  };
}
