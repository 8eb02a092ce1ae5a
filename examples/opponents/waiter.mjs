// Plays as `racer` while it can win the race for the apple. When it cannot, it plans where to wait for the next.
// It plays a few routes out to the rival's bite, and follows the one that leaves it most ground at that moment.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";

/** A route's first step may look so many apples worse to `racer` than the step that it likes best. */
const LEEWAY = 0.9;
/** The routes that are tried on each move. */
const TRIES = 6;

/** What is left of the best route so far. It is tried again, so that a good one is not forgotten. */
let route = [];

export default function move(view) {
  const board = boardOf(view);
  const { me, rivals, apple } = board;
  if (!me || me.time > 0) return self(view).heading;
  const race = new Race(board);
  const best = race.choose();
  board.flood(0);
  const isLost = rivals.length === 1 && apple >= 0 && board.owners[apple] === rivals[0].bit;
  if (!isLost) return board.directionTo(best.cell);
  // The routes take no care of traps, so the search of `racer` must approve the first step.
  const isSound = (cell) => cell === best.cell || race.worthOf(cell) > best.worth - LEEWAY;
  return board.directionTo(stepToWait(board, board.exits(me, 1).filter(isSound)) ?? best.cell);
}

/** The race is lost, so it tries a few routes, and follows the one that leaves us most ground when the rival eats. */
function stepToWait(board, firstSteps) {
  let best = { cells: [], ground: -1 };
  for (let tried = 0; tried < TRIES; tried++) {
    const played = playOut(board, firstSteps, tried === 0 ? route : [], randomPlace(board));
    if (played.ground > best.ground) best = played;
  }
  route = best.cells.slice(1);
  return best.cells[0];
}

/** A cell that lies roughly between the apple and the centre. */
function randomPlace(board) {
  const { apple, row, width, height } = board;
  const share = Math.random();
  const mix = (at, size) => Math.round(at + share * ((size - 1) / 2 - at) + 4 * Math.random() - 2);
  return board.cellOf({ x: mix((apple % row) - 1, width), y: mix(Math.floor(apple / row) - 1, height) });
}

/** We follow `start` and then make for `place`, while the rival goes for the apple. */
function playOut(board, firstSteps, start, place) {
  const [me, rival] = [{ ...board.me }, { ...board.rivals[0] }];
  const cells = [];
  const play = (move) => {
    if (rival.head === board.apple) {
      board.flood(move - 1, null, [me, rival]);
      return board.ground[me.bit];
    }
    const exits = move === 1 ? firstSteps : board.exits(me, move);
    const ours = exits.includes(start[move - 1]) ? start[move - 1] : nearest(board, exits, place);
    const theirs = rival.time >= move ? rival.head : nearest(board, board.exits(rival, move), board.apple);
    if (!ours || !theirs || ours === theirs || move > board.width + board.height) return -1;
    cells.push(ours);
    const goOn = () => play(move + 1);
    return board.withMove(me, ours, move, () =>
      rival.time >= move ? goOn() : board.withMove(rival, theirs, move, goOn),
    );
  };
  return { cells, ground: play(1) };
}

/** Chance settles ties, so that routes differ. */
function nearest(board, cells, goal) {
  let best = { moves: Infinity };
  for (const cell of cells) {
    const moves = board.distance(cell, goal) + Math.random();
    if (moves < best.moves) best = { cell, moves };
  }
  return best.cell;
}
