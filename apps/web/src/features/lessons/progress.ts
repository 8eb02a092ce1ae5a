import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { LESSON_IDS } from "./lessons.ts";
import { passedBy } from "./passed.ts";
import { t } from "./text.ts";

/** The storage changes with each typed letter, but this list changes only with the lessons. */
export function usePassedLessons(): readonly string[] {
  const player = useOwnPlayer();
  const joined = useMemo(() => computed(() => passedBy(player).join()), [player]).value;
  return useMemo(() => joined.split(",").filter(Boolean), [joined]);
}

/** An unknown id is its own title. */
export function lessonTitle(id: string): string {
  const known = LESSON_IDS.find((lesson) => lesson === id);
  return known ? t(`${known}.title`) : id;
}
