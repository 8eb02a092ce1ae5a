import { signal } from "@preact/signals";
import { CLASS_POLL_MS, Refusal } from "@zmeika/client";
import { useLayoutEffect } from "preact/hooks";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { readStored, writeStored } from "../../../app/storage.ts";
import { usePassedLessons } from "../../lessons/index.ts";

const STORED_AS = "zmeika.class";

interface Attendance {
  /** This is the class that the pupil's tab shows. */
  readonly id: string;
  /** This is the pupil whom this browser was when it last saw the class. */
  readonly pupil: string | null;
  /** That pupil's bots and lessons are in this folder of the player's storage. */
  readonly folder: string | null;
}

export const attendance = signal<Attendance | null>(load());

export function attend(id: string): void {
  if (attendance.peek()?.id !== id) attendAs(id, null, null);
}

export function attendAs(id: string, pupil: string | null, folder: string | null): void {
  const known = attendance.peek();
  if (known?.id === id && known.pupil === pupil && known.folder === folder) return;
  attendance.value = { id, pupil, folder };
  writeStored("localStorage", STORED_AS, attendance.value);
}

/** Tells the class of each passed lesson, whichever tab of the workshop is open. */
export function useLessonReports(): void {
  const { server, key } = useOwnPlayer();
  const attended = attendance.value;
  const lessons = usePassedLessons();
  useLayoutEffect(() => {
    if (!attended?.pupil || lessons.length === 0) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const report = (): void => {
      server.classes.pass(attended.id, lessons).catch((error: unknown) => {
        const isFinal = error instanceof Refusal && ["classGone", "notAPupil"].includes(error.why);
        if (isWanted && !isFinal) timer = setTimeout(report, CLASS_POLL_MS);
      });
    };
    report();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [server, key, attended, lessons]);
}

function load(): Attendance | null {
  const { id, pupil, folder } = readStored("localStorage", STORED_AS);
  const textOf = (value: unknown): string | null => (typeof value === "string" ? value : null);
  return typeof id === "string" ? { id, pupil: textOf(pupil), folder: textOf(folder) } : null;
}
