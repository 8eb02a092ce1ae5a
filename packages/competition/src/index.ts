export { bestGames } from "./best-games.ts";
export * from "./competition.ts";
export { crossTable, type Meeting } from "./cross-table.ts";
export type { Tie } from "./knockout.ts";
export { expectedGames, type Progress, progressOf } from "./progress.ts";
export { pointsIn, winnersIn } from "./scoring.ts";
export type { Standing } from "./standings.ts";
export { usualRounds } from "./swiss.ts";
export { wilson } from "./wilson.ts";
