import type { Replay } from "@zmeika/rules";

export const NOTES_FORMAT = "zmeika-notes";
export const MAX_NOTES_BYTES = 32 * 1024 * 1024;

/** What there is to say of only some ticks. */
export interface Detail {
  /** Of the view that the bot was asked about, so its answer is for the next. */
  readonly tick: number;
  readonly printed?: string | undefined;
  readonly fault?: string | undefined;
  readonly timeLimitMs?: number | undefined;
  readonly wasLate?: boolean | undefined;
  /** As JSON, where it was a forecast and so may differ from the replay. */
  readonly view?: string | undefined;
}

export interface SeatNotes {
  readonly seat: number;
  readonly seed?: number | undefined;
  readonly timeLimitMs: number;
  /** By tick, as a replay's `moves`. */
  readonly answers: string;
  readonly ms: readonly (number | null)[];
  /** The details before this tick were dropped, since there were too many. */
  readonly keptFrom: number;
  readonly details: readonly Detail[];
}

/** What the bots of one match printed, their times and their faults. It is a file beside the replay. */
export interface NotesFile {
  readonly format: typeof NOTES_FORMAT;
  readonly version: 1;
  /** The `fingerprintOf` its replay. */
  readonly replay: number;
  readonly seats: readonly SeatNotes[];
}

export class NotesError extends Error {
  override readonly name = "NotesError";
}

/** Of a file's path or address. */
export function notesBeside(replay: string): string {
  return `${replay.replace(/\.zmeika$/i, "")}.notes.json`;
}

export function fingerprintOf({ players }: Pick<Replay, "players">): number {
  let hash = 0;
  for (const { moves } of players)
    for (const letter of moves) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash;
}

/** Lines of text that can steer neither a terminal nor the direction of the text round them. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- A colour's code goes whole.
  return text.replace(/\x1b\[[\d;?]*[a-z]|(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/giu, "");
}
