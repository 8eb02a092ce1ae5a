// The thread on which a server's own bots think.
import { parentPort } from "node:worker_threads";
import * as brains from "@zmeika/brains";
import type { Question, Reply } from "./bot-pool.ts";

parentPort?.on("message", ({ id, brain, view, deadline }: Question) => {
  const think = brains[brain] as (view: unknown, isOutOfTime: () => boolean) => unknown;
  parentPort?.postMessage({ id, answer: think(view, () => Date.now() > deadline) } satisfies Reply);
});
