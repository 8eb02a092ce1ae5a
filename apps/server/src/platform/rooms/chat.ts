import { CHAT_HISTORY, chatShape, MAX_CHAT_LENGTH, refusalFor } from "@zmeika/protocol";

const BURST = 5;
const WINDOW_SECONDS = 10;

/** Checks what players say, and how often. */
export class ChatGate {
  #recent: { readonly speaker: string; readonly atMs: number }[] = [];

  /** Returns the plain text, or throws a `Refusal`. */
  pass(speaker: string, message: unknown, nowMs: number): string {
    const { data } = chatShape.safeParse(message);
    if (!data) throw refusalFor("badChat", { most: MAX_CHAT_LENGTH });
    this.#recent = this.#recent.filter(({ atMs }) => atMs > nowMs - WINDOW_SECONDS * 1000);
    if (this.#recent.filter((said) => said.speaker === speaker).length >= BURST)
      throw refusalFor("chatTooFast", { most: BURST, seconds: WINDOW_SECONDS });
    this.#recent.push({ speaker, atMs: nowMs });
    return data.text;
  }
}

/** Adds a line with the next number, and keeps only the last few lines. The numbers begin after `lastId`. */
export function withLine<Line extends object>(
  lines: readonly (Line & { readonly id: number })[],
  line: Line,
  lastId: number,
): (Line & { readonly id: number })[] {
  return [...lines, { ...line, id: (lines.at(-1)?.id ?? lastId) + 1 }].slice(-CHAT_HISTORY);
}
