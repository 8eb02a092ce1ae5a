export { LESSON_IDS } from "./lessons.ts";
export { lessonTitle, markPassed, usePassedLessons } from "./progress.ts";
export { LessonsPanel } from "./lessons-panel.tsx";
