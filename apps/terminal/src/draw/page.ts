import { fit, type Line, type Size, styled, widthOf, wrap } from "./lines.ts";

const GAP = 2;
const PANEL_COLUMNS = 24;
/** Hints move closer together if they would not fit a terminal of this width. */
const USUAL_COLUMNS = 80;

export interface Page {
  /** The main part is shown whole or not at all. */
  readonly main: readonly Line[];
  /** The panel is drawn beside `main`, in the remaining space. */
  readonly panel?: (room: Size) => readonly Line[];
  /** The bottom row shows the keys, a question or a prompt. */
  readonly footer: Line;
  /** A notice is a refusal or a warning. It covers the rows above the footer. */
  readonly notice?: string;
}

function sizeNeeded({ main, panel }: Page): Size {
  return { columns: widest(main) + (panel ? GAP + PANEL_COLUMNS : 0), rows: main.length + 1 };
}

/** Returns the space that is left for `main` on a page with a panel. */
export function roomBesidePanel({ columns, rows }: Size): Size {
  return { columns: columns - GAP - PANEL_COLUMNS, rows: rows - 1 };
}

export function fits(page: Page, { columns, rows }: Size): boolean {
  const needed = sizeNeeded(page);
  return needed.columns <= columns && needed.rows <= rows;
}

/** Returns one line for each row of the window. */
export function layOut(page: Page, size: Size): Line[] {
  const body = fits(page, size) ? withPanel(page, size) : tooSmall(sizeNeeded(page), size);
  const notice = page.notice ? wrap(page.notice, size.columns, "yellow", "bold") : [];
  const bottom = [...notice, page.footer].slice(-size.rows);
  return [...Array.from({ length: size.rows - bottom.length }, (_, row) => body[row] ?? []), ...bottom];
}

function withPanel({ main, panel }: Page, { columns, rows }: Size): readonly Line[] {
  if (!panel) return main;
  return sideBySide(main, panel({ columns: columns - widest(main) - GAP, rows: rows - 1 }));
}

export function sideBySide(left: readonly Line[], right: readonly Line[]): Line[] {
  const columns = widest(left) + GAP;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => [
    ...fit(left[row] ?? [], columns),
    ...(right[row] ?? []),
  ]);
}

function tooSmall(needed: Size, { columns, rows }: Size): Line[] {
  return [
    ...wrap("The window is too small.", columns, "bold"),
    ...wrap(`It is ${columns} x ${rows}, and this needs ${needed.columns} x ${needed.rows}.`, columns),
  ];
}

function widest(lines: readonly Line[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

export function hints(...keys: (string | false)[]): Line {
  const shown = keys.filter((key) => key !== false);
  return styled(shown.join(shown.join("   ").length > USUAL_COLUMNS ? "  " : "   "), "dim");
}
