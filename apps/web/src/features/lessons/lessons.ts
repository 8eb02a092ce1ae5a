/** A class stores these ids, so an id must never change. */
export const LESSON_IDS = ["field", "apple", "body", "maze", "pockets", "hunter", "race", "normal"] as const;
export type LessonId = (typeof LESSON_IDS)[number];
