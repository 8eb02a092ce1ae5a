// The teacher's pages are imported by their own files, so that the workshop does not load them.
export { useLessonReports } from "./pupil/attendance.ts";
export { ClassPanel } from "./pupil/class-panel.tsx";
export { CLASS_TAB } from "./links.ts";
