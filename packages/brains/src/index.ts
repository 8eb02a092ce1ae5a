export { champion, DEFAULT_BUDGET } from "./champion/champion.ts";
export { easy } from "./easy.ts";
export { BRAINS, isLevel, type Level, LEVELS } from "./levels.ts";
export { normal } from "./normal.ts";
export { expert, steady } from "./seeing-late.ts";
export { type Memory, newMemory, type Thinking } from "./thinking.ts";
export {
  type Brain,
  type Cell,
  type Direction,
  snakeId,
  type SnakeView,
  type Timing,
  type View,
  viewOf,
} from "./view.ts";
export { worldBot } from "./world/world-bot.ts";
export { type WorldOrder, type WorldView, worldViewOf } from "./world/world-view.ts";
export { OfflineMatch } from "./offline-match.ts";
export { PacedMatch, type Think } from "./paced-match.ts";
