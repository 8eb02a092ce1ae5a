import type { Direction } from "@zmeika/rules";
import { easy } from "./easy.ts";
import { normal } from "./normal.ts";
import type { View } from "./view.ts";

/** Weakest first. */
export const LEVELS = ["easy", "normal"] as const;
export type Level = (typeof LEVELS)[number];

export const BRAINS: Readonly<Record<Level, (view: View) => Direction>> = { easy, normal };

export function isLevel(value: unknown): value is Level {
  return LEVELS.some((level) => level === value);
}
