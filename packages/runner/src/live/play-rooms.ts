import {
  type CommonSession,
  type FollowedTournament,
  type MatchSession,
  pause,
  Refusal,
  Unreachable,
} from "@zmeika/client";
import { Disconnected } from "./run-until-end.ts";

const RETRY_MS = { first: 500, longest: 15_000 };

/** A Tour says how a bot gets from one room to the next. */
export interface Tour<Session> {
  readonly signal: AbortSignal;
  /** An endless tour tries again after an error that may pass. */
  readonly isEndless: boolean;
  /** Gets the room that the bot was last in, and resolves with null after the signal. */
  readonly enter: (last: Session | undefined) => Promise<Session | null>;
  /** Resolves with whether the tour is over. */
  readonly play: (session: Session) => Promise<boolean>;
  readonly onRetry: (error: unknown) => void;
}

/** Plays in one room after another, and leaves each of them. */
export async function playRooms<Session extends CommonSession>(tour: Tour<Session>): Promise<void> {
  const { signal } = tour;
  let last: Session | undefined;
  let waitMs = RETRY_MS.first;
  while (!signal.aborted) {
    let session: Session | null = null;
    try {
      session = await tour.enter(last);
      if (!session) return;
      last = session;
      waitMs = RETRY_MS.first;
      if (await tour.play(session)) return;
    } catch (error) {
      if (!tour.isEndless || !mayPass(error, last !== undefined)) throw error;
      tour.onRetry(error);
      await session?.leave();
      await pause(waitMs, signal);
      waitMs = Math.min(RETRY_MS.longest, 2 * waitMs);
    } finally {
      await session?.leave();
    }
  }
}

/** Plays an entrant's games until the last one or the signal. A lost connection costs only that game. */
export async function playRounds(
  followed: FollowedTournament,
  signal: AbortSignal,
  play: (session: MatchSession) => Promise<unknown>,
  onLost: (error: Disconnected) => void,
): Promise<void> {
  for (let session; (session = await followed.nextSeat(signal));) {
    try {
      await play(session);
    } catch (error) {
      if (!(error instanceof Disconnected) || error.isFinal) throw error;
      onLost(error);
    } finally {
      await session.leave();
    }
  }
}

/** Returns whether a refusal says that a game has closed. */
export function isGameGone(error: unknown): boolean {
  return error instanceof Refusal && error.why === "gameGone";
}

function mayPass(error: unknown, hasPlayed: boolean): boolean {
  if (error instanceof Disconnected) return !error.isFinal;
  if (!(error instanceof Refusal)) return error instanceof Unreachable;
  return error.reason === "gone"
    ? hasPlayed
    : ["full", "started", "limit", "unavailable"].includes(error.reason);
}
