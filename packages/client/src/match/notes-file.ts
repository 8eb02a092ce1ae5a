import type { Replay } from "@zmeika/rules";

export const NOTES_FORMAT = "zmeika-notes";
export const MAX_NOTES_BYTES = 32 * 1024 * 1024;

/** A Detail holds the notes that only some ticks have. */
export interface Detail {
  /** This is the tick of the view that the bot got. The bot's answer is for the next tick. */
  readonly tick: number;
  readonly printed?: string | undefined;
  readonly fault?: string | undefined;
  readonly timeLimitMs?: number | undefined;
  readonly wasLate?: boolean | undefined;
  /** The view is stored as JSON if it was a prediction, because it may then differ from the replay. */
  readonly view?: string | undefined;
}

export interface SeatNotes {
  readonly seat: number;
  readonly seed?: number | undefined;
  readonly timeLimitMs: number;
  /** The text has one letter for each tick, like the `moves` of a replay. */
  readonly answers: string;
  readonly ms: readonly (number | null)[];
  /** The details before this tick were dropped, since there were too many. */
  readonly keptFrom: number;
  readonly details: readonly Detail[];
}

/** A NotesFile is saved beside a replay. It holds the printed text, thinking times and faults of the bots. */
export interface NotesFile {
  readonly format: typeof NOTES_FORMAT;
  readonly version: 1;
  /** This is the result of `fingerprintOf` for the replay that the notes belong to. */
  readonly replay: number;
  readonly seats: readonly SeatNotes[];
}

export class NotesError extends Error {
  override readonly name = "NotesError";
}

/** Returns the path or URL of the notes that belong to a replay's path or URL. */
export function notesBeside(replay: string): string {
  return `${replay.replace(/\.zmeika$/i, "")}.notes.json`;
}

export function fingerprintOf({ players }: Pick<Replay, "players">): number {
  let hash = 0;
  for (const { moves } of players)
    for (const letter of moves) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash;
}

/** Removes the characters that could control a terminal or change the direction of text. Line breaks and tabs stay. */
export function printable(text: string): string {
  // oxlint-disable-next-line no-control-regex -- A colour's code goes whole.
  return text.replace(/\x1b\[[\d;?]*[a-z]|(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/giu, "");
}
