import type { Cell, Field } from "@zmeika/rules";
import type { Size } from "./lines.ts";

/** With fewer cells than this, a player sees too little to steer. */
const FEWEST_CELLS = 12;

/** A FieldWindow is the visible part of a field. The field's border is at -1. */
export interface FieldWindow extends Field {
  readonly left: number;
  readonly top: number;
}

/** Returns the whole field if it fits in `room`, and otherwise the largest part around `focus` that fits. */
export function windowOn(field: Field, room: Size, focus: Cell): FieldWindow {
  const span = (side: number, most: number, middle: number): [start: number, length: number] => {
    const length = Math.min(side + 2, Math.max(FEWEST_CELLS, most));
    return [Math.min(Math.max(-1, middle - Math.floor(length / 2)), side + 1 - length), length];
  };
  const [left, width] = span(field.width, Math.floor(room.columns / 2), focus.x);
  const [top, height] = span(field.height, room.rows, focus.y);
  return { left, top, width, height };
}

/** Returns the cell if it is visible, and otherwise the nearest cell on the window's edge. */
export function nearestShown({ left, top, width, height }: FieldWindow, { x, y }: Cell): Cell {
  return {
    x: Math.min(Math.max(x, left), left + width - 1),
    y: Math.min(Math.max(y, top), top + height - 1),
  };
}
