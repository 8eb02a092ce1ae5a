import { Refusal } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";

const RETRY_MS = 400;

/**
 * Tries to get back into a place until the server says that it is gone, or it can no longer be kept; then null.
 * A busy or absent server is no reason to give up.
 */
export async function keepTrying<Value>(
  attempt: () => Promise<Value>,
  isWanted: () => boolean,
): Promise<Value | null> {
  // The server may notice the loss a little later than we did, and counts from then.
  const deadline = performance.now() + (AWAY_LIMIT_SECONDS + 2) * 1000;
  while (isWanted()) {
    // Read before the attempt, so that a phone which wakes past the deadline still tries once.
    const isLastTry = performance.now() > deadline;
    try {
      return await attempt();
    } catch (error) {
      if (isLastTry || (error instanceof Refusal && error.reason === "gone")) break;
      await pause(RETRY_MS);
    }
  }
  return null;
}

/** The signal cuts it short. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}
