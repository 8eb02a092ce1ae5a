import { type Direction, DIRECTIONS, MOVE_LETTERS, type Replay } from "@zmeika/rules";
import * as z from "zod/mini";
import type { Landmark } from "./landmarks.ts";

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

export interface TickNote extends Detail {
  readonly timeLimitMs: number;
  readonly answer: Direction | undefined;
  readonly ms: number | null;
  readonly wasDropped: boolean;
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

export class Notes {
  readonly seats: readonly SeatNotes[];
  /** Where a bot gave no direction, in order. Of a run of such ticks, only the first. */
  readonly faults: readonly Landmark[];
  readonly #details = new Map<string, Detail>();

  /** Throws a `NotesError` unless the text is the notes of this replay. */
  constructor(text: string, replay: Pick<Replay, "players">) {
    const file = parseNotes(text);
    if (file.replay !== fingerprintOf(replay)) throw new NotesError("These notes are of another match.");
    this.seats = file.seats;
    for (const { seat, details } of file.seats)
      for (const each of details) this.#details.set(`${seat} ${each.tick}`, each);
    const hasFault = (seat: number, tick: number): boolean =>
      this.#details.get(`${seat} ${tick}`)?.fault !== undefined;
    this.faults = file.seats
      .flatMap(({ seat, details }) => details.map(({ tick }) => ({ seat, tick })))
      .filter(({ seat, tick }) => hasFault(seat, tick) && !hasFault(seat, tick - 1))
      .sort((a, b) => a.tick - b.tick);
  }

  /** Null for a seat that has no notes. */
  at(seat: number, tick: number): TickNote | null {
    const own = this.seats.find((each) => each.seat === seat);
    if (!own) return null;
    const detail = this.#details.get(`${seat} ${tick}`);
    return {
      ...detail,
      tick,
      printed: detail?.printed && printable(detail.printed).trimEnd(),
      timeLimitMs: detail?.timeLimitMs ?? own.timeLimitMs,
      answer: DIRECTIONS.find((each) => MOVE_LETTERS[each] === own.answers[tick]),
      ms: own.ms[tick] ?? null,
      wasDropped: tick < own.keptFrom,
    };
  }
}

function parseNotes(text: string): NotesFile {
  const [count, maybeText] = [z.int().check(z.nonnegative()), z.optional(z.string())];
  const detail = z.object({
    tick: count,
    printed: maybeText,
    fault: maybeText,
    timeLimitMs: z.optional(z.number()),
    wasLate: z.optional(z.boolean()),
    view: maybeText,
  });
  const seat = z.object({
    seat: count,
    seed: z.optional(z.int()),
    timeLimitMs: z.number(),
    answers: z.string(),
    ms: z.array(z.nullable(z.number())),
    keptFrom: count,
    details: z.array(detail),
  });
  try {
    return z
      .object({ format: z.literal(NOTES_FORMAT), version: z.literal(1), replay: count, seats: z.array(seat) })
      .parse(JSON.parse(text.trim()));
  } catch (cause) {
    throw new NotesError("These notes are damaged, or of a later version.", { cause });
  }
}
