import { plainText } from "@zmeika/client";
import stringWidth from "string-width";

export type Style =
  | "bold"
  | "dim"
  | "inverse"
  | "red"
  | "green"
  | "yellow"
  | "blue"
  | "magenta"
  | "cyan"
  | "white";

export interface Span {
  readonly text: string;
  readonly styles: readonly Style[];
}
export type Line = readonly Span[];

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const graphemes = new Intl.Segmenter();

export function styled(text: string, ...styles: Style[]): Line {
  return [{ text, styles }];
}

/** Use this function for text that comes from a server or a file. */
export function untrusted(text: string, ...styles: Style[]): Line {
  return styled(plainText(text), ...styles);
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join("");
}

export function widthOf(line: Line): number {
  return columnsOf(textOf(line));
}

function columnsOf(text: string): number {
  // Measuring is slow, and nearly all that is drawn is ASCII.
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export function lettersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Shortens a line to a width, and never splits a wide character. */
export function clip(line: Line, columns: number): Line {
  if (widthOf(line) <= columns) return line;
  let used = 0;
  return line.map(({ text, styles }) => ({
    styles,
    text: lettersOf(text)
      .filter((letter) => (used += columnsOf(letter)) <= columns)
      .join(""),
  }));
}

/** Shortens or pads a line to exactly this width. */
export function fit(line: Line, columns: number): Line {
  const clipped = clip(line, columns);
  return [...clipped, ...styled(" ".repeat(Math.max(0, columns - widthOf(clipped))))];
}

/** Wraps text at spaces. A word that is longer than a line is split. */
export function wrap(text: string, columns: number, ...styles: Style[]): Line[] {
  const rows: string[] = [];
  let row = "";
  for (const word of plainText(text).split(" ")) {
    const pieces = columnsOf(word) > columns ? lettersOf(word) : [word];
    for (const [index, piece] of pieces.entries()) {
      const longer = row + (index === 0 && row !== "" ? " " : "") + piece;
      const overflows = row !== "" && columnsOf(longer) > columns;
      if (overflows) rows.push(row);
      row = overflows ? piece : longer;
    }
  }
  return [...rows, row].map((each) => styled(each, ...styles));
}

export function choiceRow(line: Line, isChosen: boolean): Line {
  if (!isChosen) return [...styled("  "), ...line];
  return [...styled("> "), ...line].flatMap(({ text }) => styled(text, "inverse"));
}
