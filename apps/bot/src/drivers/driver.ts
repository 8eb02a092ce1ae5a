import type { Direction, View } from "@zmeika/brains";

export interface Fault {
  /** What went wrong, as a clause: `it answered too late`. It may quote the brain, so clean it to print it. */
  readonly fault: string;
  /** It cost a wait or a restart, so asking again and again would be slow. */
  readonly stalled?: boolean;
}

export type Answer = { readonly direction: Direction; readonly ms: number } | Fault;

export interface GameTerms {
  /** The most time that a move will get. */
  readonly timeoutMs: number;
  /** Set where the game must repeat exactly. */
  readonly seed?: number;
}

/** Runs one brain for one snake. Whatever the brain does, no method rejects. */
export interface Driver {
  start(view: View, terms: GameTerms): Promise<void>;
  /** Settles when the brain has recovered from its last fault, for callers with time to wait. */
  ready?(): Promise<void>;
  move(view: View, limitMs: number): Promise<Answer>;
  end(view: View): Promise<void>;
}

/** How many different faults are reported, since a brain may throw another text every time. */
export const MAX_FAULT_KINDS = 5;

export const TOO_LATE: Fault = { fault: "it answered too late", stalled: true };
export const NONSENSE: Fault = { fault: "its answer was not a direction" };

export class BrainError extends Error {
  override readonly name = "BrainError";
}

/** Anything can be thrown, even a value that has no text. */
export function textOf(thrown: unknown): string {
  try {
    return String(thrown).slice(0, 300);
  } catch {
    return "something that cannot be shown";
  }
}
