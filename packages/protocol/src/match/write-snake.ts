import { type Cell, CRASH_CAUSES, DIRECTIONS, facing, type Snake } from "@zmeika/rules";
import { packCell } from "../common/cell-code.ts";
import { encodeBody, isReached } from "./body-code.ts";
import { NO_SEAT, type SeatState } from "./schema.ts";

/** The list may keep this many old bends that are no longer on the body. */
const MOST_LEFT_OVER = 12;
const CHEAP_TO_REFILL = 3;

interface Written {
  snake: Snake | null;
  bends: number[];
}

/** This is a plain copy of each seat's last written state. Reading the schema would double the cost of writing a tick. */
const written = new WeakMap<SeatState, Written>();

export function writeSnake(seat: SeatState, snake: Snake, tick: number): void {
  const held = written.get(seat) ?? { snake: null, bends: [] };
  const before = held.snake;
  if (!before) written.set(seat, held);
  held.snake = snake;

  if (snake.body !== before?.body || snake.heading !== before.heading) {
    const { head, size, bends } = encodeBody(snake.body, snake.heading);
    seat.head = head;
    if (size !== before?.body.length) seat.size = size;
    writeBends(seat, held, bends, snake.body);
  }
  seat.facing = DIRECTIONS.indexOf(facing(snake, tick));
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
function writeBends(seat: SeatState, held: Written, wanted: number[], body: readonly Cell[]): void {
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
