// This bot races for every apple, and looks up to three moves ahead when a rival is near. When it cannot win a
// race, it takes territory for the next one. It risks a head-on crash only when it has little to lose.
import { boardOf } from "./board.mjs";
import { self } from "./grid.mjs";
import { Race } from "./race.mjs";

export default function move(view) {
  const board = boardOf(view);
  if (!board.me || board.me.time > 0) return self(view).heading;
  return board.directionTo(new Race(board).choose().cell);
}
