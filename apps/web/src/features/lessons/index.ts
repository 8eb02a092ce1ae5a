export { LESSON_IDS } from "./lessons.ts";
export { markPassed } from "./passed.ts";
export { lessonTitle, usePassedLessons } from "./progress.ts";
export { LessonsPanel } from "./lessons-panel.tsx";
