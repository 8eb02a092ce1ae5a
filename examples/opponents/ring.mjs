// `staller` shuts the apple in by running around a rectangle that is exactly as long as its body.
import { NEVER } from "./board.mjs";

/** A ring holds the path to the rectangle and the loop around it. */
class Ring {
  constructor({ apple, me }, approach, loop) {
    this.apple = apple;
    this.length = me.length;
    this.approach = approach;
    this.loop = loop;
    this.movesRound = 0;
  }

  get next() {
    return this.approach[0] ?? this.loop[0];
  }

  /** Returns the cells from here to the end of one whole lap. */
  get path() {
    return [...this.approach, ...this.loop];
  }

  get isShut() {
    return this.movesRound >= this.length - 1;
  }

  /** Returns the cell to enter now. */
  advance() {
    if (this.approach.length > 0) return this.approach.shift();
    this.movesRound++;
    this.loop.push(this.loop.shift());
    return this.loop.at(-1);
  }

  /** Checks that the apple and our snake are still as the plan expects. */
  fits(board) {
    const { apple, me } = board;
    return apple === this.apple && me.length === this.length && board.distance(this.next, me.head) === 1;
  }

  isClear(board) {
    return this.path.every((cell, index) => board.isOpen(cell, index + 1));
  }

  /** Returns the move on which a rival can reach the apple while we close the ring, or `NEVER`. */
  rivalArrival(board) {
    const closesOn = new Int16Array(board.size).fill(NEVER);
    this.loop.forEach((cell, index) => (closesOn[cell] = this.approach.length + index + 1));
    const heads = board.rivals.map(({ head }) => head);
    const moves = movesFrom(board, heads, closesOn)[board.apple];
    return moves < 0 ? NEVER : moves;
  }
}

/** Returns the ring that keeps the rivals out longest and is quickest to reach, or null. */
export function findRing(board) {
  const { me, apple } = board;
  // Only a snake of even length can close a ring without a gap.
  if (me.length < 8 || me.length % 2 === 1) return null;
  const closesOn = new Int16Array(board.size).fill(NEVER);
  closesOn[apple] = 0;
  const cameFrom = new Int16Array(board.size);
  const moves = movesFrom(board, [me.head], closesOn, cameFrom);

  let best = null;
  for (const { cells, shortSide } of rectanglesRoundApple(board))
    for (const ring of ringsOn(board, cells, moves, cameFrom)) {
      const arrival = ring.rivalArrival(board);
      const worth = (arrival === NEVER ? 1000 : arrival) - ring.approach.length - 0.3 * shortSide;
      if (!best || worth > best.worth) best = { ring, worth };
    }
  return best?.ring ?? null;
}

/** Each rectangle has the apple just inside one of its corners. */
function* rectanglesRoundApple(board) {
  const appleX = board.apple % board.row;
  const appleY = Math.floor(board.apple / board.row);
  for (let width = 3, height = board.me.length / 2 - 1; height >= 3; width++, height--)
    for (const left of new Set([appleX - 1, appleX - width + 2]))
      for (const top of new Set([appleY - 1, appleY - height + 2])) {
        if (left < 1 || top < 1 || left + width - 1 > board.width || top + height - 1 > board.height)
          continue;
        yield {
          cells: outline(board, top * board.row + left, width, height),
          shortSide: Math.min(width, height),
        };
      }
}

/** Returns the cells of a rectangle, clockwise from its top left corner. */
function outline({ steps: [up, right, down, left] }, corner, width, height) {
  const cells = [];
  let cell = corner;
  for (const step of [right, down, left, up]) {
    const side = step === right || step === left ? width : height;
    for (let i = 1; i < side; i++, cell += step) cells.push(cell);
  }
  return cells;
}

/** We join the rectangle at its nearest cell, and may go around it in either direction. */
function ringsOn(board, cells, moves, cameFrom) {
  const reachable = cells.filter((cell) => moves[cell] > 0);
  if (reachable.length === 0) return [];
  const entry = reachable.reduce((a, b) => (moves[b] < moves[a] ? b : a));
  const approach = [];
  for (let cell = cameFrom[entry]; cell !== board.me.head; cell = cameFrom[cell]) approach.unshift(cell);
  const index = cells.indexOf(entry);
  const rest = [...cells.slice(index + 1), ...cells.slice(0, index)];
  return [rest, rest.toReversed()]
    .map((way) => new Ring(board, [...approach], [entry, ...way]))
    .filter((ring) => ring.isClear(board));
}

/** Counts the moves to each cell from the nearest of `heads`, or gives -1. A cell must be entered before it closes. */
function movesFrom(board, heads, closesOn, cameFrom = null) {
  const { steps, queue } = board;
  const moves = new Int16Array(board.size).fill(-1);
  for (const head of heads) moves[head] = 0;
  queue.set(heads);
  for (let done = 0, end = heads.length; done < end && moves[board.apple] < 0; done++) {
    const cell = queue[done];
    const move = moves[cell] + 1;
    for (let way = 0; way < 4; way++) {
      const next = cell + steps[way];
      if (moves[next] >= 0 || !board.isOpen(next, move) || move >= closesOn[next]) continue;
      moves[next] = move;
      if (cameFrom) cameFrom[next] = cell;
      queue[end++] = next;
    }
  }
  return moves;
}
