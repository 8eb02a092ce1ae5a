import { matchMode } from "./match/match-mode.ts";
import type { TerminalModes } from "./mode.ts";
import { worldMode } from "./world/world-mode.ts";

export const MODES: TerminalModes = {
  match: matchMode,
  world: worldMode,
};
