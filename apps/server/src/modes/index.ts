import type { ServerModes } from "../rooms/mode.ts";
import { matchMode } from "./match/match-mode.ts";
import { worldMode } from "./world/world-mode.ts";

export const MODES: ServerModes = {
  match: matchMode,
  world: worldMode,
};
