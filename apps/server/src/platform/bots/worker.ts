// The server's own bots think on threads that run this file.
import { parentPort, receiveMessageOnPort } from "node:worker_threads";
import * as brains from "@zmeika/brains";
import type { BotReply, Question } from "./bot-thread.ts";
import { FairQueue } from "./fair-queue.ts";
import { yieldToTicks } from "./yield-to-ticks.ts";

/**
 * These are shares of the time for an answer. A search stops after the first share. A question that has waited
 * longer than the second share may go to the quick brain.
 */
const SEARCH_SHARE = 0.25;
const WAITING_SHARE = 0.4;
/** A shorter queue may come from a single game, so it does not mean that the thread is overloaded. */
const BACKLOG = 4;

yieldToTicks();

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
  // The more questions wait, the less each bot may search, so that the last bot still answers in time.
  const budget = brains.DEFAULT_BUDGET / Math.max(1, queue.size / BACKLOG);
  const answer = think(view, { memory, budget, isOutOfTime: () => isPast(SEARCH_SHARE) });
  parentPort?.postMessage({ id, hurried, answer, memory } satisfies BotReply);
  return performance.now() - began;
}
