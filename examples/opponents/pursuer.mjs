// Races for the apple until it is behind. Then it goes after the leader, to herd it into a trap or to ram it.
// It looks three moves ahead for both snakes, and takes the move that leaves the leader least ground.
// The search is alpha-beta: a line of play is dropped once its worth is known to be outside `floor` and `ceiling`.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";

/** It gives chase when it is so many apples behind. */
const BEHIND = 4;
const DEPTH = 3;
/** From further away the snakes cannot meet within the search, so one move is enough. */
const NEAR = 2 * DEPTH;
/** Ground is counted only so many moves from the heads, which keeps the search quick. */
const HORIZON = 7;

// A worth is counted in cells of the leader's ground.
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

/** The best cell to enter on that move, and its worth. */
function ourBest(chase, move, floor, ceiling) {
  const { board, me, leader } = chase;
  const best = { cell: -1, worth: -CRASH + move };
  // Good moves come first, so that more of the others are dropped.
  const gap = (cell) => board.distance(cell, leader.head);
  for (const cell of board.exits(me, move).sort((a, b) => gap(a) - gap(b))) {
    // The search expects the leader to dodge, but a real one may not.
    const bonus = gap(cell) === 1 ? CHANCE_TO_RAM : 0;
    const reply = () => leadersBest(chase, move, Math.max(floor, best.worth) - bonus, ceiling - bonus);
    const worth = board.withMove(me, cell, move, reply) + bonus;
    if (worth > best.worth) Object.assign(best, { cell, worth });
    if (best.worth >= ceiling) break;
  }
  return best;
}

/** The worth to us of the leader's best reply. Its only way out may be our head's cell, and that is a head-on. */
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
