// This bot plays like `keeper` until the apple is a few moves from being eaten. Then it tries every route of both
// snakes, and takes the one that leaves it the most territory for the next apple, whichever way the rival goes. The
// search uses alpha-beta pruning: a line of play is dropped once its worth is known to be outside `floor` and
// `ceiling`.
import { boardOf } from "./board.mjs";
import keep, { LEEWAY, shareOfField, TICKS_AN_APPLE } from "./keeper.mjs";
import { Race } from "./race.mjs";

/** The search looks at most this many moves ahead. */
const DEPTH = 6;
/** We may reach our own apple this many moves late, because a detour can put our body in the rival's way. */
const DETOUR = 2;

// Worth is measured in apples. Owning the whole field is worth one apple, because it wins the next race.
const CRASH = 5;
/** The highest worth is this apple plus the whole field. */
const MOST = 2;
/** Each move that passes helps the leader and hurts the snake that is behind. */
const EACH_MOVE = 0.01;

/** For each snake and each cell of its head, this holds the step that was best there last time. */
const favourites = new Int16Array(2 ** 15);

export default function move(view) {
  const board = boardOf(view);
  const { me, rivals, apple } = board;
  if (!me || rivals.length !== 1 || apple < 0 || me.time > 0 || rivals[0].time > 0) return keep(view);
  const race = new Race(board);
  const isDecided = Math.abs(race.lead) > 1 + (0.7 * view.ticksLeft) / TICKS_AN_APPLE;
  board.flood(0);
  const eater = board.snakes.find(({ bit }) => board.owners[apple] === bit);
  const biteOn = board.arrival[apple];
  if (isDecided || !eater || biteOn < 0 || biteOn > DEPTH) return keep(view);

  // This search ends when the apple is eaten and misses later traps, so the search of `racer` must approve the
  // first step.
  const steps = board.exits(me, 1).map((cell) => ({ cell, worth: race.worthOf(cell) }));
  const most = Math.max(...steps.map(({ worth }) => worth));
  const sound = steps.filter(({ worth }) => worth > most - LEEWAY).sort((a, b) => b.worth - a.worth);
  const mayDetour = eater.isMe && view.appleMovesIn == null && biteOn + DETOUR <= DEPTH;
  const lastMove = biteOn + (mayDetour ? DETOUR : 0);
  const duel = { board, me, rival: rivals[0], eater, lastMove, lead: race.lead };
  const cells = sound.map(({ cell }) => cell).filter((cell) => isInTime(duel, me, cell, 1));
  if (cells.length === 0) return keep(view);
  const best = ourBest(duel, cells, 1, -Infinity, Infinity);
  // When every route ends in danger, `keeper` knows better how to get away.
  return best.worth < 0 ? keep(view) : board.directionTo(best.cell);
}

/** The eater must reach the apple by the last move. The other snake may go anywhere. */
function isInTime({ board, eater, lastMove }, snake, cell, move) {
  return snake !== eater || move + board.distance(cell, board.apple) <= lastMove;
}

/**
 * The step that was best last time is tried first. It is often best again, so more of the other steps can be
 * pruned.
 */
function stepsOf(duel, snake, move) {
  const cells = [];
  const favourite = favourites[favouriteIndex(snake)];
  for (const step of duel.board.steps) {
    const cell = snake.head + step;
    if (!duel.board.isOpen(cell, move) || !isInTime(duel, snake, cell, move)) continue;
    if (cell === favourite) cells.unshift(cell);
    else cells.push(cell);
  }
  return cells;
}

/** Returns the snake's index in `favourites`. */
function favouriteIndex(snake) {
  return 2 * snake.head + Number(snake.isMe);
}

/** Returns the best of the cells to enter on that move, and its worth. */
function ourBest(duel, cells, move, floor, ceiling) {
  const { board, me, rival, lead } = duel;
  const best = { cell: cells[0], worth: -CRASH };
  for (const cell of cells) {
    // A head-on crash resets both scores, so only the leader has to avoid one.
    if (lead > 0 && board.distance(cell, rival.head) === 1) continue;
    const reply = () => rivalsBest(duel, move, Math.max(floor, best.worth), ceiling);
    const worth = board.withMove(me, cell, move, reply);
    if (worth > best.worth) Object.assign(best, { cell, worth });
    if (best.worth >= ceiling) break;
  }
  favourites[favouriteIndex(me)] = best.cell;
  return best;
}

/** Returns our worth after the rival's best reply. */
function rivalsBest(duel, move, floor, ceiling) {
  const { board, me, rival } = duel;
  let worst = MOST;
  const goOn = () =>
    board.growth > 0
      ? judge(duel, move)
      : ourBest(duel, stepsOf(duel, me, move + 1), move + 1, floor, Math.min(ceiling, worst)).worth;
  for (const cell of stepsOf(duel, rival, move)) {
    const worth = board.withMove(rival, cell, move, goOn);
    if (worth < worst) favourites[favouriteIndex(rival)] = cell;
    worst = Math.min(worst, worth);
    if (worst <= floor) break;
  }
  return worst;
}

/** Evaluates the position when the apple has been eaten. */
function judge({ board, me, lead }, move) {
  const share = shareOfField(board, { lead }, move);
  // A snake with little territory may be trapped soon afterwards, and a leader loses more by that.
  const plenty = lead > 1 ? 2.5 * me.length : me.length + 5;
  const danger = CRASH * Math.max(0, 1 - board.ground[me.bit] / plenty) ** 2;
  const delay = lead > 0 ? EACH_MOVE * move : -EACH_MOVE * move;
  return (me.ateOn > 0 ? 1 : 0) + share + delay - danger;
}
