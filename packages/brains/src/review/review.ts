import type { Cell, Direction } from "@zmeika/rules";

/** Says why a move was a mistake. `rival` is a seat. */
export type Reason =
  /** The move ran straight into something, although a safe move was there. */
  | { readonly code: "wall" | "self" }
  | { readonly code: "body"; readonly rival: number }
  /** The move led into a dead end, in which the snake crashed `moves` moves later. */
  | { readonly code: "pocket"; readonly moves: number }
  /** The move let a rival close the way out. */
  | { readonly code: "cutOff"; readonly rival: number }
  /** The move risked a head-on crash. `lead` is the player's score minus the rival's, and may be 0 or less. */
  | { readonly code: "headOn"; readonly rival: number; readonly lead: number }
  /** After this move, the snake could not get away from a hunter. */
  | { readonly code: "hunter" }
  /** The player could reach the apple first, in `moves` moves, but turned away, and the rival ate it. */
  | { readonly code: "race"; readonly rival: number; readonly moves: number }
  /** Alone, the player took `extra` more moves to the apple than were needed. */
  | { readonly code: "detour"; readonly extra: number };

export interface Mistake {
  readonly seat: number;
  /** The player chose in the position after this tick, and the move was made on the next one. */
  readonly tick: number;
  readonly played: Direction;
  readonly better: Direction;
  /** This is in the review's `unit`: a chance from 0 to 1, or a number of apples. */
  readonly cost: number;
  readonly reason: Reason;
  /** The cells of the better path. The first one is next to the head. */
  readonly path: readonly Cell[];
  /** A tick a little earlier, from which the player can try again. */
  readonly retryFrom: number;
}

export interface Review {
  /** A solo game has no rival to beat, so its costs are in apples and its chart shows `scores`. */
  readonly unit: "chance" | "apples";
  /** `chances[tick][seat]` is from 0 to 1, for every tick from 0 on. A draw is shared between the winners. */
  readonly chances: readonly (readonly number[])[];
  /** These are indexed like `chances`. */
  readonly scores: readonly (readonly number[])[];
  /** Each player has at most three. The costliest of all comes first. */
  readonly mistakes: readonly Mistake[];
}
