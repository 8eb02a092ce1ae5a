export { contenderFor, tryBrain } from "./contenders.ts";
export { playGames } from "./play-games.ts";
export { warmUp } from "./sandboxes.ts";

/** This is the default of the command's `--timeout`. */
export const MOVE_TIMEOUT_MS = 500;
