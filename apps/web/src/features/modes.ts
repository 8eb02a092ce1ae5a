import type { ModeName } from "@zmeika/client";
import { matchMode } from "./match/match-mode.tsx";
import type { PageMode } from "./mode.ts";
import { worldMode } from "./world/world-mode.tsx";

export const MODES: { readonly [Mode in ModeName]: PageMode<Mode> } = {
  match: matchMode,
  world: worldMode,
};

export const MODE_NAMES = Object.keys(MODES) as [ModeName, ...ModeName[]];

export function modeOf<Mode extends ModeName>(mode: Mode): PageMode<Mode> {
  return MODES[mode];
}

export { playClassic } from "./match/classic.ts";
export { quickMatch } from "./match/match-shortcuts.tsx";
