import {
  type Direction,
  DIRECTIONS,
  type Field,
  MOVE_LETTERS,
  type Replay,
  type ReplayIndex,
} from "@zmeika/rules";
import * as z from "zod/mini";
import type { Mark } from "../prediction/frame.ts";
import type { Bookmark } from "./bookmarks.ts";
import { readMarks } from "./marks.ts";
import {
  type Detail,
  fingerprintOf,
  NOTES_FORMAT,
  NotesError,
  type NotesFile,
  printable,
  type SeatNotes,
} from "./notes-file.ts";

export interface TickNote extends Detail {
  readonly timeLimitMs: number;
  readonly answer: Direction | undefined;
  readonly ms: number | null;
  readonly wasDropped: boolean;
  /** The lines of these marks are left out of `printed`. */
  readonly marks: readonly Mark[];
}

/** Notes reads and checks a notes file, and looks up its notes by seat and tick. */
export class Notes {
  readonly seats: readonly SeatNotes[];
  /** These are the ticks on which a bot gave no direction, in order. Of consecutive ticks, only the first is listed. */
  readonly faults: readonly Bookmark[];
  readonly #details = new Map<string, Detail>();
  readonly #field: Field;
  /** Each seat's last text is kept, because every frame asks for its marks. */
  readonly #lastRead = new Map<number, { printed: string; text: string; marks: readonly Mark[] }>();

  /** Throws a `NotesError` if it gets a text that is not the notes of this replay. */
  constructor(notes: string | readonly SeatNotes[], replay: Replay | Pick<ReplayIndex, "players" | "at">) {
    const file =
      typeof notes === "string" ? parseNotes(notes) : { seats: notes, replay: fingerprintOf(replay) };
    if (file.replay !== fingerprintOf(replay)) throw new NotesError("These notes belong to another match.");
    this.seats = file.seats;
    this.#field = ("at" in replay ? replay.at(0) : replay).settings;
    for (const { seat, details } of file.seats)
      for (const each of details) this.#details.set(`${seat} ${each.tick}`, each);
    const hasFault = (seat: number, tick: number): boolean =>
      this.#details.get(`${seat} ${tick}`)?.fault !== undefined;
    this.faults = file.seats
      .flatMap(({ seat, details }) => details.map(({ tick }) => ({ seat, tick })))
      .filter(({ seat, tick }) => hasFault(seat, tick) && !hasFault(seat, tick - 1))
      .sort((a, b) => a.tick - b.tick);
  }

  /** Returns null for a seat that has no notes. */
  at(seat: number, tick: number): TickNote | null {
    const own = this.seats.find((each) => each.seat === seat);
    if (!own) return null;
    const detail = this.#details.get(`${seat} ${tick}`);
    const { text, marks } = this.#read(seat, detail?.printed ?? "");
    return {
      ...detail,
      tick,
      printed: text.trimEnd() || undefined,
      marks,
      timeLimitMs: detail?.timeLimitMs ?? own.timeLimitMs,
      answer: DIRECTIONS.find((each) => MOVE_LETTERS[each] === own.answers[tick]),
      ms: own.ms[tick] ?? null,
      wasDropped: tick < own.keptFrom,
    };
  }

  #read(seat: number, printed: string): { text: string; marks: readonly Mark[] } {
    const last = this.#lastRead.get(seat);
    if (last?.printed === printed) return last;
    const read = { printed, ...readMarks(printable(printed), this.#field) };
    this.#lastRead.set(seat, read);
    return read;
  }
}

function parseNotes(text: string): NotesFile {
  const count = z.int().check(z.nonnegative());
  const maybeText = z.optional(z.string());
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
    throw new NotesError("These notes are damaged, or come from a later version of Zmeika.", { cause });
  }
}
