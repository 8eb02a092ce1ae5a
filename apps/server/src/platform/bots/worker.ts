// A thread on which a server's own bots think.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort, receiveMessageOnPort } from "node:worker_threads";
import * as brains from "@zmeika/brains";
import type { BotReply, Question } from "./bot-thread.ts";
import { FairQueue } from "./fair-queue.ts";

/** Shares of the time until an answer is due: a search stops after the first, and none starts after the second. */
const SEARCH_SHARE = 0.25;
const WAITING_SHARE = 0.4;
/** Fewer may all be of one game, which is no pressure. */
const BACKLOG = 4;

// Ticks come first on a busy machine. Elsewhere the priority is the whole process's.
if (process.platform === "linux")
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const queue = new FairQueue<Question>();

parentPort?.on("message", (first: Question) => {
  queue.add(first.owner, first);
  while (queue.size > 0) {
    takeArrivals();
    queue.serve(answer);
  }
});

function takeArrivals(): void {
  for (let next; parentPort && (next = receiveMessageOnPort(parentPort));) {
    const question = next.message as Question;
    queue.add(question.owner, question);
  }
}

function answer({ id, brain, quickBrain, view, memory, askedAt, withinMs }: Question): number {
  const began = performance.now();
  const isPast = (share: number): boolean => Date.now() > askedAt + withinMs * share;
  const hurried = quickBrain !== undefined && queue.size >= BACKLOG && isPast(WAITING_SHARE);
  const think = brains[hurried ? quickBrain : brain] as (view: unknown, thinking: brains.Thinking) => unknown;
  // The more are waiting, the less each may search, so that the last still has its turn.
  const budget = brains.DEFAULT_BUDGET / Math.max(1, queue.size / BACKLOG);
  const answer = think(view, { memory, budget, isOutOfTime: () => isPast(SEARCH_SHARE) });
  parentPort?.postMessage({ id, hurried, answer, memory } satisfies BotReply);
  return performance.now() - began;
}
