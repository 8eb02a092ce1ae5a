import type { View, WorldOrder, WorldView } from "@zmeika/brains";

export type AnyView = View | WorldView;

export interface Fault {
  /** What went wrong, as a clause: `it answered too late`. It may quote the brain, so clean it to print it. */
  readonly fault: string;
  readonly isLate?: boolean;
  /** The brain has ended, or must be. */
  readonly isFatal?: boolean;
}

/** In a match it has a direction. */
export interface Order extends WorldOrder {
  /** It is left out where it would count a program's start. */
  readonly ms?: number;
  /** A built-in level's reasons. They go into the notes, but not on the screen as what a brain prints does. */
  readonly reasons?: string | undefined;
}

export type Answer = Order | Fault;

/** What it took to go on after a fault: to stop waiting for an answer, or to start again a brain that had ended. */
export type Mishap = "hung" | "ended";

export interface GameTerms {
  /** A live game waits for no brain. Any other repeats exactly for its seed. */
  readonly isLive: boolean;
  readonly seed?: number | undefined;
  /** Gets what the brain prints, as it is. */
  readonly print: (text: string) => void;
}

/** Runs one brain for one snake. Whatever the brain does, no method rejects. */
export interface Driver {
  start(view: AnyView, terms: GameTerms): Promise<void>;
  /** `waitMs` may be more than the view promises. */
  move(view: AnyView, waitMs: number): Promise<Answer>;
  /** Settles when the brain can be asked again after a fault. Until then, every move is late. */
  recover(): Promise<Mishap | null>;
  end(view: AnyView): Promise<void>;
}

/** How many different faults are reported, since a brain may throw another text every time. */
export const MAX_FAULT_KINDS = 5;
/** The most that a module may take to load, or a program to give its first answer. */
export const LOAD_SECONDS = 10;
/** The share of a live tick that a brain is told it has; the rest is for the network. */
export const LIVE_SHARE = 0.7;

export const TOO_LATE: Fault = { fault: "it answered too late", isLate: true };
export const NONSENSE: Fault = { fault: "its answer was not a direction" };

export class BrainError extends Error {
  override readonly name = "BrainError";
}

export function liveLimitMs(tickMs: number): number {
  return Math.floor(tickMs * LIVE_SHARE);
}

/** Anything can be thrown, even a value that has no text. */
export function textOf(thrown: unknown): string {
  try {
    return String(thrown).slice(0, 300);
  } catch {
    return "something that cannot be shown";
  }
}
