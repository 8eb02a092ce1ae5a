import type { View } from "@zmeika/brains";
import {
  type Detail,
  fingerprintOf,
  NOTES_FORMAT,
  type NotesFile,
  printable,
  type SeatNotes,
} from "@zmeika/client";
import { MOVE_LETTERS, NO_MOVE, parseReplay } from "@zmeika/rules";
import type { Answer } from "../drivers/driver.ts";

/**
 * The notes of one seat hold at most this many characters. The oldest details are dropped first, because the end of a
 * game usually explains a loss.
 */
const MOST_KEPT = 1024 * 1024;
const SIZE_OF_A_DETAIL = 40;

/** A Journal takes the notes of one seat during one match. */
export class Journal {
  readonly #head: Pick<SeatNotes, "seed" | "timeLimitMs">;
  readonly #clean: (text: string) => string;
  readonly #answers: (string | undefined)[] = [];
  readonly #ms: (number | undefined)[] = [];
  /** The details are ordered by tick. */
  readonly #details = new Set<Detail>();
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
    const detail = {
      ...(this.#printed !== "" && { printed: this.#clean(printable(this.#printed)) }),
      ...("fault" in answer && { fault: this.#clean(printable(answer.fault)) }),
      ...(timeLimitMs !== this.#head.timeLimitMs && { timeLimitMs }),
      ...(wasLate && { wasLate }),
      ...(isForecast && { view: JSON.stringify({ ...view, walls: [] }) }),
    };
    this.#printed = "";
    if (Object.keys(detail).length > 0) this.#keep({ tick, ...detail });
  }

  notesFor(seat: number): SeatNotes {
    return {
      seat,
      ...this.#head,
      answers: Array.from(this.#answers, (letter) => letter ?? NO_MOVE).join(""),
      ms: Array.from(this.#ms, (ms) => ms ?? null),
      keptFrom: this.#keptFrom,
      details: [...this.#details],
    };
  }

  /** A restored match plays its last ticks again, and its replay holds only the second time. */
  #forgetFrom(tick: number): void {
    this.#answers.splice(tick);
    this.#ms.splice(tick);
    this.#keptFrom = Math.min(this.#keptFrom, tick);
    for (const detail of this.#details) {
      if (detail.tick < tick) continue;
      this.#details.delete(detail);
      this.#size -= sizeOf(detail);
    }
  }

  #keep(detail: Detail): void {
    this.#details.add(detail);
    this.#size += sizeOf(detail);
    for (const oldest of this.#details) {
      if (this.#size <= MOST_KEPT) return;
      this.#details.delete(oldest);
      this.#size -= sizeOf(oldest);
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

function sizeOf({ printed = "", fault = "", view = "" }: Detail): number {
  return SIZE_OF_A_DETAIL + printed.length + fault.length + view.length;
}
