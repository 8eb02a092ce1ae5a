// The thread on which a server's own bots think.
import { parentPort } from "node:worker_threads";
import { BRAINS, worldBot } from "@zmeika/brains";
import type { Question, Reply } from "./bot-pool.ts";

parentPort?.on("message", ({ id, question }: { id: number; question: Question }) => {
  const answer =
    "level" in question
      ? BRAINS[question.level](question.view, () => Date.now() > question.deadline)
      : worldBot(question.view);
  parentPort?.postMessage({ id, answer } satisfies Reply);
});
