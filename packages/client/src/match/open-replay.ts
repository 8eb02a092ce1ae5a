import { parseReplay, ReplayIndex } from "@zmeika/rules";

/** A replay of ordinary length is checked completely in this time, so a damaged one is refused at once. */
const OPENING_MS = 500;
const SLICE_MS = 10;

/** Opens a replay, and checks it for a short time and at least up to `tick`. It throws a `ReplayError`. */
export function openReplay(text: string, tick = 0): ReplayIndex {
  const replay = new ReplayIndex(parseReplay(text), isPast(OPENING_MS));
  if (!replay.isChecked && replay.checkedTicks < tick) replay.check(() => replay.checkedTicks > tick);
  return replay;
}

/** Checks the rest of a replay in short steps, so that frames are drawn meanwhile. It rejects with a `ReplayError`. */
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
