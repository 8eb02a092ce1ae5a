import { type ReadonlySignal, signal } from "@preact/signals";
import { readStored, writeStored } from "../../app/storage.ts";
import { LESSON_IDS } from "./lessons.ts";
import { t } from "./text.ts";

const KEY = "zmeika.lessons";

/** The stored lessons are read each time, because another tab may have added some. */
function withStored(ids: readonly string[]): string[] {
  const stored = readStored("localStorage", KEY);
  return LESSON_IDS.filter((id) => stored[id] === true || ids.includes(id));
}

const passed = signal<readonly string[]>(withStored([]));

/** The ids are in the order of the lessons. */
export const passedLessons: ReadonlySignal<readonly string[]> = passed;

/** Ignores an id that is not a lesson's. The signal changes only if a lesson is new. */
export function markPassed(ids: readonly string[]): void {
  const all = withStored([...passed.peek(), ...ids]);
  writeStored("localStorage", KEY, Object.fromEntries(all.map((id) => [id, true])));
  if (all.length > passed.peek().length) passed.value = all;
}

/** An unknown id is its own title. */
export function lessonTitle(id: string): string {
  const known = LESSON_IDS.find((lesson) => lesson === id);
  return known ? t(`${known}.title`) : id;
}
