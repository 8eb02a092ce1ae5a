import type { Direction } from "@zmeika/rules";
import type { Span, Style } from "./lines.ts";

const COLOURS: readonly Style[] = ["green", "cyan", "yellow", "magenta", "blue", "white", "red"];
const ARROWS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };

/** A character is about twice as tall as it is wide, so a cell takes two columns. */
export function tile(symbol: string, ...styles: Style[]): Span {
  return { text: symbol.padEnd(2), styles };
}

export const BORDER = tile("#");
export const WALL = tile("X", "bold");
export const FLOOR = tile(".", "dim");

export function colourOf(seat: number): Style {
  return COLOURS[seat % COLOURS.length] ?? "white";
}

export function headTile(seat: number, facing: Direction): Span {
  return tile(`${seat + 1}${ARROWS[facing]}`, colourOf(seat), "inverse", "bold");
}
