import type { Direction } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { easy } from "./easy.ts";
import { normal } from "./normal.ts";
import { expert, steady } from "./seeing-late.ts";
import type { Thinking } from "./thinking.ts";
import type { View } from "./view.ts";

/** The levels are ordered from the weakest to the strongest. */
export const LEVELS = ["easy", "steady", "normal", "expert", "champion"] as const;
export type Level = (typeof LEVELS)[number];

type BuiltIn = (view: View, thinking?: Thinking) => Direction;

export const BRAINS: Readonly<Record<Level, BuiltIn>> = { easy, steady, normal, expert, champion };

export function isLevel(value: unknown): value is Level {
  return LEVELS.some((level) => level === value);
}
