import type { Steps } from "../../src/scene/slices.ts";

/** Does sliced work all at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value as Result;
  }
}
