import { parseReplay, ReplayIndex } from "@zmeika/rules";

/** A replay of ordinary length is checked whole in this time, and so is refused at once if it is damaged. */
const OPENING_MS = 500;
const SLICE_MS = 10;

/** Checks as much of a file as is quickly done, and at least up to `tick`. Throws a `ReplayError`. */
export function openReplay(text: string, tick = 0): ReplayIndex {
  const replay = new ReplayIndex(parseReplay(text), isPast(OPENING_MS));
  if (!replay.isChecked && replay.checkedTicks < tick) replay.check(() => replay.checkedTicks > tick);
  return replay;
}

/** Checks the rest in slices, between which frames are drawn. It rejects with a `ReplayError`. */
export async function checkRest(replay: ReplayIndex, signal: AbortSignal): Promise<void> {
  while (!replay.isChecked && !signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve));
    replay.check(isPast(SLICE_MS));
  }
}

function isPast(ms: number): () => boolean {
  const deadline = performance.now() + ms;
  return () => performance.now() > deadline;
}
