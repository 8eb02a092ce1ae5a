import { type Answer, type AnyView, checkedAnswer } from "@zmeika/runner";

/**
 * A module's process gets lines of JSON on one descriptor, and replies on another. Node's own channel would let a brain
 * crash Zmeika, because Node throws on a damaged message.
 */
export const REQUESTS = 4;
export const REPLIES = 5;

/** A request without a view is a ping. */
export interface Request {
  readonly id: number;
  readonly view: AnyView | undefined;
}

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
}

/** Reads a reply, which the brain may have forged. A ping has no `mode`. It returns null if the line is no reply. */
export function replyIn(line: string, mode: AnyView["mode"] | undefined): Reply | null {
  try {
    const { id, answer } = JSON.parse(line) as { id: number; answer: Record<string, unknown> };
    return { id, answer: checkedAnswer(answer, mode) };
  } catch {
    return null;
  }
}
