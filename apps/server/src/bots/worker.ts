// The thread on which a server's own bots think.
import { parentPort } from "node:worker_threads";
import { BRAINS } from "@zmeika/brains";
import type { Answer, Question } from "./bot-pool.ts";

parentPort?.on("message", ({ id, level, view, deadline }: Question) => {
  parentPort?.postMessage({
    id,
    direction: BRAINS[level](view, () => Date.now() > deadline),
  } satisfies Answer);
});
