import type { View } from "@zmeika/brains";
import {
  type Detail,
  fingerprintOf,
  NOTES_FORMAT,
  type NotesFile,
  printable,
  readMarks,
  type SeatNotes,
  writeMarks,
} from "@zmeika/client";
import { MOVE_LETTERS, NO_MOVE, parseReplay } from "@zmeika/rules";
import type { Answer } from "../drivers/driver.ts";

/**
 * The notes of one seat hold at most this many characters. The oldest details are dropped first, because the end of a
 * game usually explains a loss.
 */
const MOST_KEPT = 1024 * 1024;
const SIZE_OF_A_DETAIL = 40;
/** A character of marks counts for less. It takes one byte in the file, and one of other text may take three. */
const WEIGHT_OF_MARKS = 1 / 4;

/** A Journal takes the notes of one seat during one match. */
export class Journal {
  readonly #head: Pick<SeatNotes, "seed" | "timeLimitMs">;
  readonly #clean: (text: string) => string;
  readonly #answers: (string | undefined)[] = [];
  readonly #ms: (number | undefined)[] = [];
  /** The details are ordered by tick, and each has its size. */
  readonly #details = new Map<Detail, number>();
  #printed = "";
  #size = 0;
  #keptFrom = 0;
  #lastTick = -1;

  /** `clean` removes from a brain's text what must not be shared, such as its folder. */
  constructor(head: Pick<SeatNotes, "seed" | "timeLimitMs">, clean = (text: string) => text) {
    this.#clean = clean;
    this.#head = head;
  }

  /** The printed text is stored with the next answer. */
  print(text: string): void {
    if (this.#printed.length < MOST_KEPT) this.#printed += text;
  }

  /** A predicted view is stored, because it cannot be rebuilt from the replay. */
  record(view: View, answer: Answer, isForecast = false): void {
    const { tick, timeLimitMs, wasLate } = view;
    if (tick <= this.#lastTick) this.#forgetFrom(tick);
    this.#lastTick = tick;
    if (!("fault" in answer)) {
      this.#answers[tick] = answer.direction && MOVE_LETTERS[answer.direction];
      this.#ms[tick] = answer.ms === undefined ? undefined : Number(answer.ms.toFixed(2));
      this.print(answer.reasons ?? "");
    }
    // Marks are stored in their shortest form, however the brain printed them.
    const { text, marks } = readMarks(printable(this.#printed), view);
    const marked = marks.length > 0 ? writeMarks(marks, view) : "";
    const printed = marked + (text && this.#clean(text));
    const detail = {
      ...(printed !== "" && { printed }),
      ...("fault" in answer && { fault: this.#clean(printable(answer.fault)) }),
      ...(timeLimitMs !== this.#head.timeLimitMs && { timeLimitMs }),
      ...(wasLate && { wasLate }),
      ...(isForecast && { view: JSON.stringify({ ...view, walls: [] }) }),
    };
    this.#printed = "";
    if (Object.keys(detail).length > 0)
      this.#keep({ tick, ...detail }, sizeOf(detail) - (1 - WEIGHT_OF_MARKS) * marked.length);
  }

  notesFor(seat: number): SeatNotes {
    return {
      seat,
      ...this.#head,
      answers: Array.from(this.#answers, (letter) => letter ?? NO_MOVE).join(""),
      ms: Array.from(this.#ms, (ms) => ms ?? null),
      keptFrom: this.#keptFrom,
      details: [...this.#details.keys()],
    };
  }

  /** A restored match plays its last ticks again, and its replay holds only the second time. */
  #forgetFrom(tick: number): void {
    this.#answers.splice(tick);
    this.#ms.splice(tick);
    this.#keptFrom = Math.min(this.#keptFrom, tick);
    for (const [detail, size] of this.#details) {
      if (detail.tick < tick) continue;
      this.#details.delete(detail);
      this.#size -= size;
    }
  }

  #keep(detail: Detail, size: number): void {
    this.#details.set(detail, size);
    this.#size += size;
    for (const [oldest, oldestSize] of this.#details) {
      if (this.#size <= MOST_KEPT) return;
      this.#details.delete(oldest);
      this.#size -= oldestSize;
      this.#keptFrom = oldest.tick + 1;
    }
  }
}

/** Returns the text of the notes file that is saved beside this replay. */
export function notesText(replay: string, seats: readonly SeatNotes[]): string {
  const file: NotesFile = {
    format: NOTES_FORMAT,
    version: 1,
    replay: fingerprintOf(parseReplay(replay)),
    seats,
  };
  return `${JSON.stringify(file)}\n`;
}

function sizeOf({ printed = "", fault = "", view = "" }: Omit<Detail, "tick">): number {
  return SIZE_OF_A_DETAIL + printed.length + fault.length + view.length;
}
