import type { ModeName } from "@zmeika/client";
import type { BotMode } from "./live/mode.ts";
import { matchMode } from "./match/match-mode.ts";
import { worldMode } from "./world/world-mode.ts";

const MODES: { readonly [Mode in ModeName]: BotMode<Mode> } = {
  match: matchMode,
  world: worldMode,
};

export function modeOf<Mode extends ModeName>(mode: Mode): BotMode<Mode> {
  return MODES[mode];
}
