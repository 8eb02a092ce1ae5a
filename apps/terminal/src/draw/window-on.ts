import type { Cell, Field } from "@zmeika/rules";
import type { Size } from "./lines.ts";

/** A smaller window than this shows too little to steer by. */
const FEWEST_CELLS = 12;

/** The part of a field, with its border at -1, that is shown. */
export interface FieldWindow extends Field {
  readonly left: number;
  readonly top: number;
}

/** All of the field if that fits in `room`, and otherwise as much as does round `focus`. */
export function windowOn(field: Field, room: Size, focus: Cell): FieldWindow {
  const span = (side: number, most: number, middle: number): [start: number, length: number] => {
    const length = Math.min(side + 2, Math.max(FEWEST_CELLS, most));
    return [Math.min(Math.max(-1, middle - Math.floor(length / 2)), side + 1 - length), length];
  };
  const [[left, width], [top, height]] = [
    span(field.width, Math.floor(room.columns / 2), focus.x),
    span(field.height, room.rows, focus.y),
  ];
  return { left, top, width, height };
}

/** The cell itself if it shows, and otherwise the one on the window's edge that is nearest to it. */
export function nearestShown({ left, top, width, height }: FieldWindow, { x, y }: Cell): Cell {
  return {
    x: Math.min(Math.max(x, left), left + width - 1),
    y: Math.min(Math.max(y, top), top + height - 1),
  };
}
