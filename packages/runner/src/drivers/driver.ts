import type { View, WorldOrder, WorldView } from "@zmeika/brains";
import { faultText, NOT_DIRECTION } from "./fault-clauses.ts";

export type AnyView = View | WorldView;

export interface Fault {
  /** The fault is a clause such as `it answered too late`. It may quote the brain, so clean it before printing it. */
  readonly fault: string;
  readonly isLate?: boolean;
  /** This is true if the brain has exited or must be stopped. */
  readonly isFatal?: boolean;
}

/** In a match, an order always has a direction. */
export interface Order extends WorldOrder {
  /** The thinking time is left out if it would include a program's start. */
  readonly ms?: number;
  /** A built-in level explains its move here. The reasons go into the notes, but are not shown on the screen. */
  readonly reasons?: string | undefined;
}

export type Answer = Order | Fault;

/** A Mishap says why a brain had to recover: the driver stopped waiting for its answer, or the brain exited. */
export type Mishap = "hung" | "ended";

export interface GameTerms {
  /** A live game does not wait for a brain. An offline game repeats exactly for the same seed. */
  readonly isLive: boolean;
  readonly seed?: number | undefined;
  /** This function receives what the brain prints, unchanged. */
  readonly print: (text: string) => void;
}

/** A Driver runs one brain for one snake. No method rejects, whatever the brain does. */
export interface Driver {
  start(view: AnyView, terms: GameTerms): Promise<void>;
  /** `waitMs` may be longer than the time limit in the view. */
  move(view: AnyView, waitMs: number): Promise<Answer>;
  /** Resolves when the brain can be asked again after a fault. Until then, every move is late. */
  recover(): Promise<Mishap | null>;
  end(view: AnyView): Promise<void>;
}

/** Only this many different faults are reported, because a brain may throw a different text every time. */
export const MAX_FAULT_KINDS = 5;
/** A module has this long to load, and a program has this long to give its first answer. */
export const LOAD_SECONDS = 10;
/** A brain is told that it has this share of a live tick. The rest of the tick is for the network. */
export const LIVE_SHARE = 0.7;

export const TOO_LATE: Fault = { fault: faultText("late"), isLate: true };
export const NONSENSE: Fault = { fault: NOT_DIRECTION };

export class BrainError extends Error {
  override readonly name = "BrainError";
}

export function liveLimitMs(tickMs: number): number {
  return Math.floor(tickMs * LIVE_SHARE);
}

/** Describes a thrown value. A brain can throw anything, even a value that cannot be turned into text. */
export function textOf(thrown: unknown): string {
  try {
    return String(thrown).slice(0, 300);
  } catch {
    return "something that cannot be shown";
  }
}
