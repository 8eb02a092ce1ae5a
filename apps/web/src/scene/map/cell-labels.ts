import type { Mark, MarkColour } from "@zmeika/client";
import { type Field, type HunterPlan, indexOf, UNREACHABLE } from "@zmeika/rules";
import { Color } from "three";
import { hunterColour } from "../hunters/hunter.ts";
import { rgb } from "../paint.ts";

export const GLYPHS = "0123456789-.";
export const BYTES_A_CELL = 8;

const WHITE = rgb("#fff");
const NEAR = rgb("#9e3d0f");
const FAR = rgb("#0a1742");
const SOLID = 0.96;
const PAINTS: Readonly<Record<MarkColour, string>> = {
  red: "#e0202c",
  orange: "#ff9424",
  yellow: "#ffe440",
  green: "#48e060",
  blue: "#2468f0",
  purple: "#9038e0",
  pink: "#ff90cc",
  white: "#ffffff",
  black: "#101014",
};
const mixed = new Color();

/** The colour is warm at the prey and cooler with each step, so that the distances can be seen as a whole. */
export function writePlan(bytes: Uint8Array, field: Field, plan: HunterPlan, hunter: number): void {
  plan.moves.forEach((moves, index) => {
    if (moves === UNREACHABLE) return;
    fill(bytes, index, mixed.lerpColors(FAR, NEAR, Math.exp(-moves / 7)), 0.72);
    label(bytes, index, moves);
  });
  const colour = hunterColour(hunter).lerp(WHITE, 0.25);
  for (const cell of plan.path) fill(bytes, indexOf(field, cell), colour, SOLID);
}

/** Numbers without a colour go from warm at the lowest to cool at the highest. */
export function writeMarkedCells(bytes: Uint8Array, field: Field, marks: readonly Mark[]): void {
  // Ranks are used in place of the numbers, so that one stand-in for infinity does not flatten the shades.
  const numbers = [...new Set(marks.flatMap(({ number }) => number ?? []))].sort((a, b) => a - b);
  const shares = new Map(numbers.map((number, rank) => [number, rank / numbers.length]));
  for (const mark of marks) {
    const { colour, number } = mark;
    const index = indexOf(field, mark);
    if (colour) fill(bytes, index, rgb(PAINTS[colour]), SOLID);
    else fill(bytes, index, mixed.lerpColors(FAR, NEAR, (1 - (shares.get(number ?? 0) ?? 0)) ** 2), 0.82);
    if (number !== null) label(bytes, index, number);
  }
}

/** The first four bytes of a cell are its colour and opacity. */
function fill(bytes: Uint8Array, index: number, { r, g, b }: Color, opacity: number): void {
  const at = BYTES_A_CELL * index;
  bytes[at] = 255 * r;
  bytes[at + 1] = 255 * g;
  bytes[at + 2] = 255 * b;
  bytes[at + 3] = 255 * opacity;
}

/** The other four bytes hold eight halves: the number of glyphs, and then up to seven glyphs. */
function label(bytes: Uint8Array, index: number, number: number): void {
  const text = String(number).slice(0, 7);
  let halves = text.length;
  for (let at = 0; at < text.length; at++) halves |= GLYPHS.indexOf(text.charAt(at)) << (4 * at + 4);
  for (let byte = 0; byte < 4; byte++) bytes[BYTES_A_CELL * index + 4 + byte] = halves >> (8 * byte);
}
