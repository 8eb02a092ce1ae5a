import type { Drawing } from "./drawing.ts";

const MOST_STEPS = 200;
/** A patch holds a drawing's size and then its cells. A number stands for that many cells that do not change. */
const PATCH = /^(\d{1,3})x(\d{1,3}):([\d.XHS+]*)$/;

/** A history keeps its steps as patches, because whole drawings would soon fill the browser's storage. */
export interface History {
  readonly drawing: Drawing;
  /** The last patch turns the drawing into the one before it. */
  readonly past: readonly string[];
  /** The last patch turns the drawing into the one that was undone last. */
  readonly undone: readonly string[];
}

export function historyOf(drawing: Drawing): History {
  return { drawing, past: [], undone: [] };
}

export function isSameDrawing(a: Drawing, b: Drawing): boolean {
  return a.width === b.width && a.cells === b.cells;
}

export function withStep(history: History, drawing: Drawing): History {
  if (isSameDrawing(drawing, history.drawing)) return history;
  return {
    drawing,
    past: [...history.past.slice(1 - MOST_STEPS), patchBetween(drawing, history.drawing)],
    undone: [],
  };
}

/** Returns the same history if there is nothing to undo. */
export function stepBack(history: History): History {
  const { drawing, past, undone } = history;
  const patch = past.at(-1);
  if (patch === undefined) return history;
  const before = patched(drawing, patch);
  return { drawing: before, past: past.slice(0, -1), undone: [...undone, patchBetween(before, drawing)] };
}

export function stepOn(history: History): History {
  const reversed = ({ drawing, past, undone }: History): History => ({ drawing, past: undone, undone: past });
  return reversed(stepBack(reversed(history)));
}

export function isPatch(value: unknown): value is string {
  return typeof value === "string" && PATCH.test(value);
}

function patchBetween(from: Drawing, to: Drawing): string {
  const marks = Array.from(to.cells, (mark, index) => (mark === from.cells[index] ? "=" : mark)).join("");
  return `${to.width}x${to.height}:${marks.replace(/=+/g, ({ length }) => String(length))}`;
}

function patched(from: Drawing, patch: string): Drawing {
  const [, width, height, changes = ""] = PATCH.exec(patch) ?? [];
  let cells = "";
  for (const [part] of changes.matchAll(/\d+|\D+/g))
    cells += /\d/.test(part) ? from.cells.slice(cells.length, cells.length + Number(part)) : part;
  return { width: Number(width), height: Number(height), cells };
}
