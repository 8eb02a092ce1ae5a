// Plans every race to the bite, so as to be nearest to the next apple, and then keeps the lead that this brings.
// While it leads it looks further ahead and shuns every head-on. When apples can no longer save it, it hunts.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import pursue from "./pursuer.mjs";
import { Race } from "./race.mjs";

/** A route's first step may look so many apples worse to `racer` than the step that it likes best. */
export const LEEWAY = 0.7;
/** The routes that are tried on each move. */
const TRIES = 8;
/** A lead of so many apples is worth more than any one race. */
const WORTH_GUARDING = 2;
/** A way to our own tail counts as so many cells of room, because a strip along a wall can be cut off and a loop cannot. */
const WAY_TO_TAIL = 30;
/** A snake that is left alone eats about once in so many ticks. */
export const TICKS_AN_APPLE = 14;
/** The share of the field that is worth one more move on the way to the apple. */
const EACH_MOVE = 0.02;

/** What is left of the best route so far. It is tried again, so that a good one is not forgotten. */
let route = [];

export default function move(view) {
  const board = boardOf(view);
  const { me, rivals } = board;
  if (!me || me.time > 0) return self(view).heading;
  const race = new Race(board);
  if (rivals.length !== 1) return board.directionTo(race.choose().cell);

  const applesLeft = view.ticksLeft / TICKS_AN_APPLE;
  if (-race.lead > 1 + 0.7 * applesLeft) return pursue(view);
  // With a lead that apples cannot undo, only a crash can lose the game, so it just keeps to open ground.
  if (race.lead > 1 + applesLeft) board.apple = -1;
  const cells = race.lead >= WORTH_GUARDING ? safestSteps(board, race, self(view).body) : board.exits(me, 1);
  if (cells.length < 2) return board.directionTo(cells[0] ?? race.choose().cell);
  const steps = cells.map((cell) => ({ cell, worth: race.worthOf(cell) })).sort((a, b) => b.worth - a.worth);
  // The routes take no care of traps, so the search of `racer` must approve the first step.
  const sound = steps.filter(({ worth }) => worth > steps[0].worth - LEEWAY).map(({ cell }) => cell);
  return board.directionTo(plannedStep(board, race, sound) ?? sound[0]);
}

/** The steps after which we are sure of plenty of room or, failing that, of as much as can be had. */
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

/** Whether we can enter `cell` and, whatever the rival does, avoid its head and be first to so much room. */
function keepsRoom(board, guard, cell, move) {
  const [me, rival] = [board.me, board.rivals[0]];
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

/** The first step of the route that leaves us most ground at the bite. A tied race has none. */
function plannedStep(board, race, firstSteps) {
  if (board.apple < 0 || firstSteps.length < 2) return undefined;
  board.flood(0);
  const eater = board.snakes.find(({ bit }) => board.owners[board.apple] === bit);
  if (!eater) return undefined;
  let best = { cells: [], worth: 0 };
  for (let tried = 0; tried < TRIES; tried++) {
    const goal = eater.isMe ? board.apple : waitingPlace(board, Math.random() * 5, Math.random() * 5);
    // Keeping a part of the old route and changing the rest improves it a little on every move.
    const start = route.slice(0, tried === 0 ? route.length : tried % 2 ? 0 : Math.random() * route.length);
    const plan = { race, eater, firstSteps, start, goal, slant: 2 * Math.random() - 1 };
    // We cannot know which way round the rival will go, so the same route meets both.
    const one = playOut(board, plan, 0.9);
    const other = playOut(board, { ...plan, start: one.cells }, -0.9);
    const worth = one.share + other.share;
    if (worth > best.worth) best = { cells: one.cells, worth };
  }
  route = best.cells.slice(1);
  return best.cells[0];
}

/** A cell that is so many columns and rows from the apple, on the side where most of the field lies. */
function waitingPlace({ apple, row, width, height }, across, down) {
  const isLeft = 2 * (apple % row) <= width;
  const isAbove = 2 * Math.floor(apple / row) <= height;
  return apple + (isLeft ? 1 : -1) * Math.floor(across) + (isAbove ? row : -row) * Math.floor(down);
}

/** Plays our plan out until the apple is eaten. Returns our cells, and our share of the field or 0 if the plan fails. */
function playOut(board, { race, eater, firstSteps, start, goal, slant }, rivalsSlant) {
  const [me, rival] = [board.me, board.rivals[0]];
  const rivalsGoal = eater.isMe ? waitingPlace(board, 1, 1) : board.apple;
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

/** A cell that both reach at once goes to the one behind, since it has no reason to fear a head-on. */
export function shareOfField(board, { lead }, now) {
  board.flood(now);
  const { ground, me, rivals, reached } = board;
  const tied = ground[me.bit | rivals[0].bit];
  return (ground[me.bit] + tied * (lead > 0 ? 0.1 : lead < 0 ? 0.9 : 0.5)) / reached;
}

/** The cell nearest to the goal. A positive `slant` settles ties by going up or down, and a negative one sideways. */
function nearest(board, { head }, cells, goal, slant) {
  let best = { moves: Infinity };
  for (const cell of cells) {
    const moves = board.distance(cell, goal) + (Math.abs(cell - head) === 1 ? slant : 0);
    if (moves < best.moves) best = { cell, moves };
  }
  return best.cell;
}
