import { type Answer, type AnyView, type Fault, NONSENSE } from "./driver.ts";
import { faultText } from "./fault-clauses.ts";
import { orderIn } from "./orders.ts";
import type { PythonReply } from "./python-bot.ts";

const LONGEST_QUOTE = 60;
const LONGEST_ERROR = 400;
const LONGEST_FAULT = 600;
const LONGEST_MS = 24 * 3600 * 1000;

export function quotedNonsense(quote: string): Fault {
  return { fault: faultText("notDirection", quote.slice(0, LONGEST_QUOTE)) };
}

/** Turns what a bot's `move` returned or threw into an answer. */
export function repliedAnswer(reply: PythonReply, mode: AnyView["mode"]): Answer {
  if ("thrown" in reply) return { fault: faultText("threw", reply.thrown.slice(0, LONGEST_ERROR)) };
  return orderIn(reply.answer, mode) ?? quotedNonsense(reply.quote);
}

/** Copies an answer that the brain may have forged. Without a `mode`, the question was not about a move. */
export function checkedAnswer(answer: Record<string, unknown>, mode: AnyView["mode"] | undefined): Answer {
  const { fault, direction, ms } = answer;
  if (typeof fault === "string") return { fault: fault.slice(0, LONGEST_FAULT) };
  const order = mode ? orderIn(mode === "match" ? direction : answer, mode) : {};
  const time = typeof ms === "number" && ms >= 0 && ms < LONGEST_MS ? { ms } : {};
  return order ? { ...order, ...time } : NONSENSE;
}
