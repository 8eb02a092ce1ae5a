import type { Piece } from "./overlays.ts";

export const PAPER = "#0b1020";
const INK = "#dbe3f4";
const COLOURS = [PAPER, "#ff6161", "#8fe06a", "#ffcf54", "#6fa8ff", "#f08be0", "#5fd8ee", INK];
const ESCAPE = "\u001b";
const STYLE_CODE = new RegExp(`${ESCAPE}\\[([\\d;]*)m`);
const PLAIN = { colour: INK, bold: false, dim: false, inverse: false };

type Pen = typeof PLAIN;

/** This handles only the codes that the terminal client uses. */
function withCode(pen: Pen, code: number): Pen {
  if (code === 0) return PLAIN;
  if (code === 1) return { ...pen, bold: true };
  if (code === 2) return { ...pen, dim: true };
  if (code === 7) return { ...pen, inverse: true };
  if (code >= 30 && code <= 39) return { ...pen, colour: COLOURS[code - 30] ?? INK };
  return pen;
}

function styleOf({ colour, bold, dim, inverse }: Pen): string {
  const paint = inverse ? `color: ${PAPER}; background: ${colour}` : `color: ${colour}`;
  return `display: inline-block; ${paint}; font-weight: ${bold ? 700 : 400}; opacity: ${dim ? 0.55 : 1}`;
}

/** Splits a captured screen into styled runs of text. */
export function piecesOf(screen: string): Piece[] {
  const pieces: Piece[] = [];
  let pen = PLAIN;
  for (const row of screen.split("\n").slice(0, -1)) {
    // Text and codes alternate.
    for (const [index, part] of row.split(STYLE_CODE).entries()) {
      if (index % 2 === 1) pen = part.split(";").map(Number).reduce(withCode, pen);
      else if (part !== "") pieces.push({ text: part, style: styleOf(pen) });
    }
    pieces.push({ text: "\n", style: "display: inline" });
  }
  return pieces;
}
