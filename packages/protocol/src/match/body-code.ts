import { ahead, type Cell, type Direction, directionBetween, DIRECTIONS, OPPOSITE } from "@zmeika/rules";
import { packCell, unpackCell } from "../common/cell-code.ts";

/** A cell, and in the top 2 of 16 bits the way in which the snake entered it. */
function packJoint(cell: Cell, entered: Direction): number {
  return packCell(cell) | (DIRECTIONS.indexOf(entered) << 14);
}

export function enteredBy(joint: number): Direction {
  return DIRECTIONS[joint >> 14] ?? "up";
}

/**
 * A body as its head, its length and the cells where it bends, head first.
 * A straight move changes `head` alone, so it costs the same at any length.
 */
export interface BodyCode {
  readonly head: number;
  readonly size: number;
  readonly bends: Iterable<number>;
}

export function encodeBody(body: readonly Cell[], heading: Direction): BodyCode & { bends: number[] } {
  const bends: number[] = [];
  let run = heading;
  body.forEach((cell, index) => {
    const behind = body[index + 1];
    const entered = behind ? directionBetween(behind, cell) : run;
    if (entered !== run) bends.push(packJoint(cell, entered));
    run = entered;
  });
  return { head: packJoint(body[0] ?? { x: 0, y: 0 }, heading), size: body.length, bends };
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
    if (joint !== undefined && (joint & 0x3fff) === packCell(cell)) {
      run = enteredBy(joint);
      next++;
    }
    cell = ahead(cell, OPPOSITE[run]);
  }
  return body;
}
