/** Work that yields wherever it can be put down, and yields `wait` where it cannot go on in this task. */
export type Steps<Result = void> = Generator<"wait" | undefined, Result, void>;

/** A key press waits no longer than this for work on the scenery. */
const SLICE_MS = 6;

/** Does the work in short tasks of its own, so that slow frames do not slow it. Returns the way to drop it. */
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
