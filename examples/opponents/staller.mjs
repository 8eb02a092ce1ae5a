// This bot plays like `racer` until it leads. Then it tries to keep the others from the apple until time runs out.
// It waits beside the apple without eating, and circles the apple once it is long enough. The stall limit moves
// such an apple. Play this bot with `--stall-limit 0` to see why that rule exists.
import { boardOf, NEVER } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";
import { findRing } from "./ring.mjs";

/** Looking for a ring is slow, so it is tried only this many times for one apple. */
const TRIES = 12;

let ring = null;
let tried = { apple: -1, times: 0 };

export default function move(view) {
  const board = boardOf(view);
  if (!board.me || board.me.time > 0) return self(view).heading;
  const race = new Race(board);
  if (tried.apple !== board.apple) tried = { apple: board.apple, times: 0 };
  const stalls = race.lead > 0 && board.rivals.length > 0 && board.apple >= 0;
  if (race.lead <= 0 || !ring?.fits(board)) ring = null;
  if (ring?.isShut && board.isOpen(ring.next, 1)) return board.directionTo(ring.advance());
  if (stalls) {
    ring = ringToFollow(board, race);
    if (ring) return board.directionTo(ring.advance());
  }
  const { cell, worth } = race.choose();
  return board.directionTo(
    stalls && cell === board.apple ? (cellToWaitIn(board, race, worth) ?? cell) : cell,
  );
}

/** Returns the current ring or a new one. Returns null if following the ring would risk the apple or a crash. */
function ringToFollow(board, race) {
  let plan = ring?.isClear(board) ? ring : null;
  if (!plan && board.distance(board.me.head, board.apple) <= 4 && tried.times++ < TRIES)
    plan = findRing(board);
  if (!plan) return null;
  const { next } = plan;
  const arrival = plan.rivalArrival(board);
  if (arrival === NEVER) return race.gap > 4 || race.worthOf(next) > -14 ? plan : null;
  // A rival could slip in before the ring shuts, so we must stay able to eat first.
  const isRivalFar = plan.movesRound > 2 && arrival > board.distance(next, board.apple) + 2;
  const keepsApple = isRivalFar || ourArrival(board, next) >= 0;
  const risksHeadOn = board.rivals.some(({ head, time }) => time === 0 && board.distance(head, next) === 1);
  return keepsApple && !risksHeadOn && race.worthOf(next) > -6 ? plan : null;
}

/**
 * Finds a cell that is nearly as good as eating, and from which we still clearly win the race. Returns null if
 * there is none.
 */
function cellToWaitIn(board, race, worthOfEating) {
  let best = { cell: null, worth: worthOfEating - 1.5 };
  for (const cell of board.exits(board.me, 1)) {
    const arrival = cell === board.apple ? -1 : ourArrival(board, cell);
    const isClose = ({ head, time }) => board.distance(head, board.apple) + time <= arrival + 1;
    if (arrival < 0 || board.rivals.some(isClose)) continue;
    const worth = race.worthOf(cell, Math.max(2, race.depth));
    if (worth > best.worth) best = { cell, worth };
  }
  return best.cell;
}

/** Returns the move on which we can reach the apple through `cell`, or -1 if a rival can get there as early. */
function ourArrival(board, cell) {
  board.withMove(board.me, cell, 1, () => board.flood(0));
  return board.owners[board.apple] === board.me.bit ? board.arrival[board.apple] : -1;
}
