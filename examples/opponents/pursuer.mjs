// This bot races for the apple until it is behind. Then it chases the leader, to trap it or to ram it. It looks
// three moves ahead for both snakes, and takes the move that leaves the leader the least territory. The search uses
// alpha-beta pruning: a line of play is dropped once its worth is known to be outside `floor` and `ceiling`.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";

/** The bot starts to chase when it is this many apples behind. */
const BEHIND = 4;
const DEPTH = 3;
/** Snakes that are further apart cannot meet within the search, so looking one move ahead is enough. */
const NEAR = 2 * DEPTH;
/** Territory is counted only this many moves from the heads, which keeps the search quick. */
const HORIZON = 7;

// Worth is measured in cells of the leader's territory.
const CRASH = 1000;
const EACH_MOVE_APART = 4;
const CHANCE_TO_RAM = 10;

export default function move(view) {
  const board = boardOf(view);
  const { me, rivals } = board;
  if (!me || me.time > 0) return self(view).heading;
  const [leader] = rivals.toSorted((a, b) => b.score - a.score);
  if (!leader || leader.score < me.score + BEHIND) return board.directionTo(new Race(board, 1).choose().cell);
  const depth = board.distance(me.head, leader.head) <= NEAR ? DEPTH : 1;
  return board.directionTo(ourBest({ board, me, leader, depth }, 1, -Infinity, Infinity).cell);
}

/** Returns the best cell to enter on that move, and its worth. */
function ourBest(chase, move, floor, ceiling) {
  const { board, me, leader } = chase;
  const best = { cell: -1, worth: -CRASH + move };
  // Good moves are tried first, so that more of the other moves can be pruned.
  const gap = (cell) => board.distance(cell, leader.head);
  for (const cell of board.exits(me, move).sort((a, b) => gap(a) - gap(b))) {
    // The search expects the leader to dodge, but a real leader may not.
    const bonus = gap(cell) === 1 ? CHANCE_TO_RAM : 0;
    const reply = () => leadersBest(chase, move, Math.max(floor, best.worth) - bonus, ceiling - bonus);
    const worth = board.withMove(me, cell, move, reply) + bonus;
    if (worth > best.worth) Object.assign(best, { cell, worth });
    if (best.worth >= ceiling) break;
  }
  return best;
}

/** Returns our worth after the leader's best reply. If the leader's only exit is our head's cell, both snakes crash. */
function leadersBest(chase, move, floor, ceiling) {
  const { board, leader, depth } = chase;
  let worst = CRASH - move;
  const goOn = () =>
    move === depth ? judge(chase) : ourBest(chase, move + 1, floor, Math.min(ceiling, worst)).worth;
  if (leader.time >= move) return goOn();
  for (const cell of board.exits(leader, move)) {
    worst = Math.min(worst, board.withMove(leader, cell, move, goOn));
    if (worst <= floor) break;
  }
  return worst;
}

function judge({ board, me, leader, depth }) {
  board.flood(depth, null, [me, leader], depth + HORIZON);
  const isShutIn = board.ground[me.bit] <= HORIZON && !board.canLast(me, depth, me.length);
  const apart = board.distance(me.head, leader.head);
  return -board.ground[leader.bit] - EACH_MOVE_APART * apart - (isShutIn ? CRASH / 2 : 0);
}
