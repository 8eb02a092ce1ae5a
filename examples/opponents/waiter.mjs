// This bot plays like `racer` while it can win the race for the apple. Otherwise it plans where to wait for the
// next apple. It plays out a few routes until the rival eats, and follows the route that leaves it the most
// territory.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";

/** `racer` may rate a route's first step at most this many apples below its own best step. */
const LEEWAY = 0.9;
/** This many routes are tried on each move. */
const TRIES = 6;

/** This is the rest of the best route so far. It is tried again, so that a good route is not forgotten. */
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
  // The routes ignore traps, so the search of `racer` must approve the first step.
  const isSound = (cell) => cell === best.cell || race.worthOf(cell) > best.worth - LEEWAY;
  return board.directionTo(stepToWait(board, board.exits(me, 1).filter(isSound)) ?? best.cell);
}

/** Tries a few routes, and returns the first step of the one that leaves us the most territory when the rival eats. */
function stepToWait(board, firstSteps) {
  let best = { cells: [], ground: -1 };
  for (let tried = 0; tried < TRIES; tried++) {
    const played = playOut(board, firstSteps, tried === 0 ? route : [], randomGoal(board));
    if (played.ground > best.ground) best = played;
  }
  route = best.cells.slice(1);
  return best.cells[0];
}

/** Returns a random cell roughly between the apple and the centre. */
function randomGoal(board) {
  const { apple, row, width, height } = board;
  const share = Math.random();
  const mix = (at, size) => Math.round(at + share * ((size - 1) / 2 - at) + 4 * Math.random() - 2);
  return board.cellOf({ x: mix((apple % row) - 1, width), y: mix(Math.floor(apple / row) - 1, height) });
}

/** We follow `start` and then head for `goal`, while the rival goes for the apple. */
function playOut(board, firstSteps, start, goal) {
  const me = { ...board.me };
  const rival = { ...board.rivals[0] };
  const cells = [];
  const play = (move) => {
    if (rival.head === board.apple) {
      board.flood(move - 1, null, [me, rival]);
      return board.ground[me.bit];
    }
    const exits = move === 1 ? firstSteps : board.exits(me, move);
    const ours = exits.includes(start[move - 1]) ? start[move - 1] : nearest(board, exits, goal);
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

/** Ties are broken at random, so that the routes differ. */
function nearest(board, cells, goal) {
  let best = { moves: Infinity };
  for (const cell of cells) {
    const moves = board.distance(cell, goal) + Math.random();
    if (moves < best.moves) best = { cell, moves };
  }
  return best.cell;
}
