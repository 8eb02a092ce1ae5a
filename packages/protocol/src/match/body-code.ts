import { ahead, type Cell, type Direction, directionBetween, DIRECTIONS, OPPOSITE } from "@zmeika/rules";
import { packCell, unpackCell } from "../common/cell-code.ts";

const CELL_BITS = 0x3fff;

/** Packs a cell into 16 bits. The top 2 bits hold the direction in which the snake entered the cell. */
function packJoint(cell: Cell, entered: Direction): number {
  return packCell(cell) | (DIRECTIONS.indexOf(entered) << 14);
}

export function enteredBy(joint: number): Direction {
  return DIRECTIONS[joint >> 14] ?? "up";
}

/**
 * A BodyCode holds a body's head, its length, and the cells where it bends, starting from the head. A straight move
 * changes only `head`, so it costs the same number of bytes at any length.
 */
export interface BodyCode {
  readonly head: number;
  readonly size: number;
  readonly bends: Iterable<number>;
}

export function encodeBody(body: readonly Cell[], heading: Direction): BodyCode & { bends: number[] } {
  const bends: number[] = [];
  let run = heading;
  for (let index = 0; index < body.length - 1; index++) {
    const cell = body[index];
    const behind = body[index + 1];
    if (!cell || !behind) break;
    const entered = directionBetween(behind, cell);
    if (entered !== run) bends.push(packJoint(cell, entered));
    run = entered;
  }
  return { head: packJoint(body[0] ?? { x: 0, y: 0 }, heading), size: body.length, bends };
}

/** Returns whether the decoder would turn at this bend, if the bend came next in the list. */
export function isReached(bend: number | undefined, body: readonly Cell[]): boolean {
  if (bend === undefined) return false;
  return body.some((cell, index) => index < body.length - 1 && packCell(cell) === (bend & CELL_BITS));
}

export function decodeBody({ head, size, bends }: BodyCode): Cell[] {
  const joints = [...bends];
  const body: Cell[] = [];
  let cell = unpackCell(head);
  let run = enteredBy(head);
  let next = 0;
  while (body.length < size) {
    body.push(cell);
    const joint = joints[next];
    if (joint !== undefined && (joint & CELL_BITS) === packCell(cell)) {
      run = enteredBy(joint);
      next++;
    }
    cell = ahead(cell, OPPOSITE[run]);
  }
  return body;
}
