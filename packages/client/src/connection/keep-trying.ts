import { Refusal } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";

const RETRY_MS = 400;

/**
 * Repeats an attempt to return to a seat, even if the server is busy or down. It resolves with null when the server
 * says that the seat is gone, or when the server would no longer keep the seat.
 */
export async function keepTrying<Value>(
  attempt: () => Promise<Value>,
  isWanted: () => boolean,
): Promise<Value | null> {
  // The server may notice the lost connection a little later than the client, and counts from then.
  const deadline = performance.now() + (AWAY_LIMIT_SECONDS + 2) * 1000;
  while (isWanted()) {
    // The time is read before the attempt, so that a phone which wakes after the deadline still tries once.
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

/** Waits for `ms`, or until the signal aborts. */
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
