/**
 * This generator yields wherever its work can be paused. It yields `wait` when it cannot continue in the current
 * task.
 */
export type Steps<Result = void> = Generator<"wait" | undefined, Result, void>;

/** Work on the scenery delays a key press by at most this long. */
const SLICE_MS = 6;

/**
 * Runs the work in short timer tasks, so that slow frames do not slow it down. Returns a function that cancels the
 * work.
 */
export function inSlices(steps: Steps): () => void {
  const slice = (): void => {
    const deadline = performance.now() + SLICE_MS;
    for (let step = steps.next(); !step.done; step = steps.next()) {
      if (step.value !== "wait" && performance.now() < deadline) continue;
      timer = setTimeout(slice);
      return;
    }
  };
  let timer = setTimeout(slice);
  return () => clearTimeout(timer);
}
