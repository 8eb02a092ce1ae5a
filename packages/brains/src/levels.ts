import type { Direction } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { easy } from "./easy.ts";
import { normal } from "./normal.ts";
import type { View } from "./view.ts";

/** Weakest first. */
export const LEVELS = ["easy", "normal", "champion"] as const;
export type Level = (typeof LEVELS)[number];

/** `isOutOfTime` cuts a search short in live play. Without it, the same view always gets the same answer. */
type BuiltIn = (view: View, isOutOfTime?: () => boolean) => Direction;

export const BRAINS: Readonly<Record<Level, BuiltIn>> = { easy, normal, champion };

export function isLevel(value: unknown): value is Level {
  return LEVELS.some((level) => level === value);
}
