import { CHAT_HISTORY, type ChatLine, chatShape, MAX_CHAT_LENGTH, Refusal } from "@zmeika/protocol";

const BURST = 5;
const WINDOW_SECONDS = 10;

/** Checks what people say, and how often. */
export class ChatGate {
  readonly #spokeAt = new Map<string, number[]>();

  /** Returns the plain text, or throws a `Refusal`. */
  pass(speaker: string, message: unknown, nowMs: number): string {
    const { data } = chatShape.safeParse(message);
    if (!data)
      throw new Refusal("invalid", `A chat message is { text } of 1 to ${MAX_CHAT_LENGTH} characters.`);
    const recent = this.#spokeAt.get(speaker)?.filter((at) => at > nowMs - WINDOW_SECONDS * 1000) ?? [];
    if (recent.length >= BURST) {
      throw new Refusal(
        "limit",
        `At most ${BURST} chat messages in ${WINDOW_SECONDS} seconds. Wait a moment.`,
      );
    }
    this.#spokeAt.set(speaker, [...recent, nowMs]);
    return data.text;
  }

  forget(speaker: string): void {
    this.#spokeAt.delete(speaker);
  }
}

export function withLine(chat: readonly ChatLine[], line: Omit<ChatLine, "id">): ChatLine[] {
  return [...chat, { ...line, id: (chat.at(-1)?.id ?? 0) + 1 }].slice(-CHAT_HISTORY);
}
