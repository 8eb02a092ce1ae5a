import { GAME_KEPT_SECONDS, Refusal, RETURN_WAIT_SECONDS } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";

/** The server may notice a lost connection a little later than the client, and counts from then. */
const SEAT_KEPT_MS = (AWAY_LIMIT_SECONDS + 2) * 1000;
const GAME_KEPT_MS = (GAME_KEPT_SECONDS + RETURN_WAIT_SECONDS) * 1000;

const RETRY_MS = { first: 400, unanswered: 1500, refused: 3000 };
/** This many refusals cover the time in which another process usually takes a game over. */
const QUICK_REFUSALS = 10;
const BACK_OFF = 1.25;

/**
 * An Outage says why the connection is down, as far as the client knows. `restarting` means that the server said that
 * it stops or moves the game, `restoring` that it is bringing the game back, and `silent` that it has said nothing.
 */
export type Outage = "restarting" | "restoring" | "silent";

export interface Patience {
  /** The game is known to be saved, so it may come back long after an unsaved seat would be lost. */
  readonly isSaved: boolean;
  readonly signal?: AbortSignal | undefined;
  /** This is called after each failed attempt that will be repeated. */
  readonly onOutage?: ((outage: Outage) => void) | undefined;
  /** Returns whether another attempt may help. By default it may, unless the server says that the seat is gone. */
  readonly mayPass?: (error: unknown, isSaved: boolean) => boolean;
}

/**
 * Repeats an attempt to reach a seat, for as long as the server may keep that seat. It resolves with null if the
 * signal aborts, and rejects with the last error when it gives up.
 */
export async function keepTrying<Value>(
  attempt: () => Promise<Value>,
  { isSaved, signal, onOutage, mayPass = (error) => !isAnswer(error) || error.reason !== "gone" }: Patience,
): Promise<Value | null> {
  const since = performance.now();
  let refusals = 0;
  while (!signal?.aborted) {
    // The time is read before the attempt, so that a phone which wakes after the deadline still tries once.
    const elapsedMs = performance.now() - since;
    try {
      return await attempt();
    } catch (error) {
      const isRestoring = isAnswer(error) && error.why === "gameResuming";
      isSaved ||= isRestoring;
      if (elapsedMs > (isSaved ? GAME_KEPT_MS : SEAT_KEPT_MS) || !mayPass(error, isSaved)) throw error;
      if (!signal?.aborted) onOutage?.(isRestoring ? "restoring" : "silent");
      await pause(retryMs(elapsedMs, isAnswer(error) ? ++refusals : 0), signal);
    }
  }
  return null;
}

/**
 * Returns the wait before the next attempt. `refusals` is 0 if the last attempt got no answer. Only requests that
 * reach the server count against an address's limit, so only refusals slow the attempts down soon.
 */
export function retryMs(elapsedMs: number, refusals: number): number {
  const least = elapsedMs < SEAT_KEPT_MS ? RETRY_MS.first : RETRY_MS.unanswered;
  return Math.max(
    least,
    Math.min(RETRY_MS.refused, RETRY_MS.first * BACK_OFF ** (refusals - QUICK_REFUSALS)),
  );
}

/** A refusal without a cause comes from a proxy, and some proxies answer 404 while their server is down. */
function isAnswer(error: unknown): error is Refusal {
  return error instanceof Refusal && error.why !== "unknown";
}

/** Returns whether a failed join may succeed later. A server that does not answer is awaited only for a saved game. */
export function mayJoinLater(error: unknown, isSaved: boolean): boolean {
  if (error instanceof Refusal && (error.reason === "limit" || error.reason === "unavailable")) return true;
  return isSaved && !isAnswer(error);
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
