// This bot plans every race up to the moment when the apple is eaten, so that it is nearest to the next apple.
// While it leads, it looks further ahead and avoids every head-on crash. When it is too far behind to catch up by
// eating, it hunts the leader.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import pursue from "./pursuer.mjs";
import { Race } from "./race.mjs";

/** `racer` may rate a route's first step at most this many apples below its own best step. */
export const LEEWAY = 0.7;
/** This many routes are tried on each move. */
const TRIES = 8;
/** A lead of this many apples is worth more than any single race. */
const WORTH_GUARDING = 2;
/**
 * A path to our own tail counts as this many free cells, because a rival can cut off a strip along a wall but not a
 * loop.
 */
const WAY_TO_TAIL = 30;
/** A snake that is left alone eats about once in this many ticks. */
export const TICKS_AN_APPLE = 14;
/** One more move on the way to the apple costs as much as this share of the field. */
const EACH_MOVE = 0.02;

/** This is the rest of the best route so far. It is tried again, so that a good route is not forgotten. */
let route = [];

export default function move(view) {
  const board = boardOf(view);
  const { me, rivals } = board;
  if (!me || me.time > 0) return self(view).heading;
  const race = new Race(board);
  if (rivals.length !== 1) return board.directionTo(race.choose().cell);

  const applesLeft = view.ticksLeft / TICKS_AN_APPLE;
  if (-race.lead > 1 + 0.7 * applesLeft) return pursue(view);
  // With a lead that apples cannot undo, only a crash can lose the match. So the bot ignores the apple.
  if (race.lead > 1 + applesLeft) board.apple = -1;
  const cells = race.lead >= WORTH_GUARDING ? safestSteps(board, race, self(view).body) : board.exits(me, 1);
  if (cells.length < 2) return board.directionTo(cells[0] ?? race.choose().cell);
  const steps = cells.map((cell) => ({ cell, worth: race.worthOf(cell) })).sort((a, b) => b.worth - a.worth);
  // The routes ignore traps, so the search of `racer` must approve the first step.
  const sound = steps.filter(({ worth }) => worth > steps[0].worth - LEEWAY).map(({ cell }) => cell);
  return board.directionTo(plannedStep(board, race, sound) ?? sound[0]);
}

/** Returns the steps after which we are sure to have plenty of room, or else as much room as possible. */
function safestSteps(board, { gap }, body) {
  const cells = board.exits(board.me, 1);
  const depth = gap > 10 ? 1 : gap <= 6 ? 4 : 2;
  const guard = { depth, trail: body.map((cell) => board.cellOf(cell)) };
  const plenty = body.length + WAY_TO_TAIL;
  for (const share of [1, 0.7, 0.4, 0]) {
    const safe = cells.filter((cell) => keepsRoom(board, { ...guard, room: share * plenty }, cell, 1));
    if (safe.length > 0) return safe;
  }
  return cells;
}

/** Checks that after we enter `cell`, we can avoid the rival's head and keep enough room, whatever the rival does. */
function keepsRoom(board, guard, cell, move) {
  const me = board.me;
  const rival = board.rivals[0];
  if (rival.time < move && board.distance(rival.head, cell) === 1) return false;
  const goOn = () => {
    if (move < guard.depth)
      return board.exits(me, move + 1).some((next) => keepsRoom(board, guard, next, move + 1));
    board.flood(move);
    const reachesTail = guard.trail.some(
      (part) => board.arrival[part] > move && board.owners[part] === me.bit,
    );
    return board.ground[me.bit] + (reachesTail ? WAY_TO_TAIL : 0) > guard.room;
  };
  return board.withMove(me, cell, move, () => {
    const replies = rival.time < move ? board.exits(rival, move) : [];
    return replies.length > 0 ? replies.every((reply) => board.withMove(rival, reply, move, goOn)) : goOn();
  });
}

/**
 * Returns the first step of the route that leaves us the most territory when the apple is eaten. A tied race has no
 * such route.
 */
function plannedStep(board, race, firstSteps) {
  if (board.apple < 0 || firstSteps.length < 2) return undefined;
  board.flood(0);
  const eater = board.snakes.find(({ bit }) => board.owners[board.apple] === bit);
  if (!eater) return undefined;
  let best = { cells: [], worth: 0 };
  for (let tried = 0; tried < TRIES; tried++) {
    const goal = eater.isMe ? board.apple : waitingCell(board, Math.random() * 5, Math.random() * 5);
    // Keeping a part of the old route and changing the rest improves it a little on every move.
    const start = route.slice(0, tried === 0 ? route.length : tried % 2 ? 0 : Math.random() * route.length);
    const plan = { race, eater, firstSteps, start, goal, slant: 2 * Math.random() - 1 };
    // We cannot know which way the rival will go, so the same route is played against both of its ways.
    const one = playOut(board, plan, 0.9);
    const other = playOut(board, { ...plan, start: one.cells }, -0.9);
    const worth = one.share + other.share;
    if (worth > best.worth) best = { cells: one.cells, worth };
  }
  route = best.cells.slice(1);
  return best.cells[0];
}

/** Returns the cell that is this many columns and rows from the apple, towards the centre of the field. */
function waitingCell({ apple, row, width, height }, across, down) {
  const isLeft = 2 * (apple % row) <= width;
  const isAbove = 2 * Math.floor(apple / row) <= height;
  return apple + (isLeft ? 1 : -1) * Math.floor(across) + (isAbove ? row : -row) * Math.floor(down);
}

/** Plays our plan out until the apple is eaten. Returns our cells, and our share of the field or 0 if the plan fails. */
function playOut(board, { race, eater, firstSteps, start, goal, slant }, rivalsSlant) {
  const me = board.me;
  const rival = board.rivals[0];
  const rivalsGoal = eater.isMe ? waitingCell(board, 1, 1) : board.apple;
  const cells = [];
  const play = (move) => {
    if (eater.ateOn > 0) return shareOfField(board, race, move - 1) + (eater.isMe ? 1 - EACH_MOVE * move : 0);
    if (board.growth > 0 || move > board.width + board.height) return 0;
    const theirs =
      rival.time >= move ? 0 : nearest(board, rival, board.exits(rival, move), rivalsGoal, rivalsSlant);
    const exits = (move === 1 ? firstSteps : board.exits(me, move)).filter((cell) => cell !== theirs);
    const planned = start[move - 1];
    const ours = exits.includes(planned)
      ? planned
      : nearest(board, me, exits, goal, slant + Math.random() - 0.5);
    if (!ours) return 0;
    cells.push(ours);
    const goOn = () => play(move + 1);
    return board.withMove(me, ours, move, () =>
      theirs ? board.withMove(rival, theirs, move, goOn) : goOn(),
    );
  };
  return { cells, share: play(1) };
}

/**
 * Returns our share of the field. A tied cell mostly counts for the snake that is behind, because it does not fear
 * a head-on crash.
 */
export function shareOfField(board, { lead }, now) {
  board.flood(now);
  const { ground, me, rivals, reached } = board;
  const tied = ground[me.bit | rivals[0].bit];
  return (ground[me.bit] + tied * (lead > 0 ? 0.1 : lead < 0 ? 0.9 : 0.5)) / reached;
}

/**
 * Returns the cell nearest to the goal. In a tie, a positive `slant` prefers up or down, and a negative one prefers
 * sideways.
 */
function nearest(board, { head }, cells, goal, slant) {
  let best = { moves: Infinity };
  for (const cell of cells) {
    const moves = board.distance(cell, goal) + (Math.abs(cell - head) === 1 ? slant : 0);
    if (moves < best.moves) best = { cell, moves };
  }
  return best.cell;
}
