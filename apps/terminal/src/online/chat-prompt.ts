import { type CommonSession, MAX_CHAT_LENGTH } from "@zmeika/client";
import { runChatCommand } from "./chat-commands.ts";
import { textPrompt } from "./dialogs.ts";
import type { Shell } from "./shell.ts";

/**
 * Returns a function that opens the chat prompt. A refused or unsent message is in the prompt the next time. `begin` is
 * called when the writing starts. It returns a function that sends a line, and returns the sent text or null.
 */
export function chatPrompt(
  shell: Shell,
  session: CommonSession,
  label: string,
  begin: () => (line: string) => string | null,
): () => void {
  let draft = "";
  /** This maps each sent text to what was typed, so that a refused whisper comes back with its `/2` prefix. */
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
