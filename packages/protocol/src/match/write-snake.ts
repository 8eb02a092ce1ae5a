import { type Cell, CRASH_CAUSES, type Direction, DIRECTIONS, type Snake } from "@zmeika/rules";
import { packCell } from "../common/cell-code.ts";
import { encodeBody, isReached } from "./body-code.ts";
import { NO_SEAT, type SeatState } from "./schema.ts";

/** The list may keep this many old bends that are no longer on the body. */
const MOST_LEFT_OVER = 12;
const CHEAP_TO_REFILL = 3;

/** Holds a plain copy of what a seat's state has, because reading the schema would double the cost of writing a tick. */
export interface WrittenSeat {
  readonly state: SeatState;
  snake: Snake | null;
  bends: number[];
  facing: Direction | null;
  settledTurn: number | null;
}

export function unwrittenSeat(state: SeatState): WrittenSeat {
  return { state, snake: null, bends: [], facing: null, settledTurn: null };
}

export function writeSteering(held: WrittenSeat, facing: Direction, settledTurn: number): void {
  if (facing !== held.facing) held.state.facing = DIRECTIONS.indexOf(facing);
  if (settledTurn !== held.settledTurn) held.state.settledTurn = settledTurn;
  held.facing = facing;
  held.settledTurn = settledTurn;
}

export function writeSnake(held: WrittenSeat, snake: Snake): void {
  const { state: seat, snake: before } = held;
  held.snake = snake;

  if (snake.body !== before?.body || snake.heading !== before.heading) {
    const { head, size, bends } = encodeBody(snake.body, snake.heading);
    seat.head = head;
    if (size !== before?.body.length) seat.size = size;
    writeBends(seat, held, bends, snake.body);
  }
  if (snake.score !== before?.score) seat.score = snake.score;
  if (snake.pausedFor !== before?.pausedFor) seat.pausedFor = snake.pausedFor;
  if (snake.standing !== before?.standing) seat.standing = snake.standing;
  if (snake.away !== before?.away) seat.away = snake.away;
  if (snake.left !== before?.left) seat.left = snake.left;
  if (snake.apples !== before?.apples) seat.apples = snake.apples;
  if (snake.crashes !== before?.crashes) seat.crashes = snake.crashes;
  if (!snake.lastCrash || snake.lastCrash === before?.lastCrash) return;
  seat.crashTick = snake.lastCrash.tick;
  seat.crashCause = CRASH_CAUSES.indexOf(snake.lastCrash.cause);
  seat.crashCulprit = snake.lastCrash.culprit ?? NO_SEAT;
  seat.crashCell = packCell(snake.lastCrash.cell);
}

/**
 * Colyseus decodes array changes correctly only for `unshift` with `pop`, or `clear` and a refill. Removing a bend
 * costs as many bytes as a move, so old bends that the decoder never reaches stay, and are removed a dozen at a time.
 */
function writeBends(seat: SeatState, held: WrittenSeat, wanted: number[], body: readonly Cell[]): void {
  const [newest] = wanted;
  const added = newest !== undefined && newest !== held.bends[0] ? 1 : 0;
  const kept = wanted.length - added;
  const mustTrim = held.bends.length - kept > MOST_LEFT_OVER || isReached(held.bends[kept], body);
  const fits = wanted.every((bend, index) => index < added || bend === held.bends[index - added]);
  if (!fits || (mustTrim && kept <= CHEAP_TO_REFILL)) {
    held.bends = wanted;
    seat.bends.clear();
    seat.bends.push(...wanted);
    return;
  }
  if (added && newest !== undefined) {
    held.bends.unshift(newest);
    seat.bends.unshift(newest);
  }
  while (mustTrim && held.bends.length > wanted.length) {
    held.bends.pop();
    seat.bends.pop();
  }
}
