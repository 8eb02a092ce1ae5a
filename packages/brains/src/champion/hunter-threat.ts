import { huntersMoveOn } from "@zmeika/rules";
import type { View } from "../view.ts";
import { type Board, earliest, FAR_FUTURE } from "./board.ts";
import { WEIGHTS } from "./weights.ts";

/** For each cell near a hunter, the first move on which it can be there. Hunters chase and never guard, so far cells are safe. */
export function hunterThreat({ hunters, tick }: View, board: Board): Int16Array {
  const fields = hunters.map((hunter) => {
    const timeOfStep = [0];
    const timeOf = (steps: number): number => {
      for (
        let move = Math.max(hunter.restingFor, timeOfStep.at(-1) ?? 0) + 1;
        timeOfStep.length <= steps;
        move++
      ) {
        if (huntersMoveOn(tick + move)) timeOfStep.push(move);
      }
      return timeOfStep[steps] ?? FAR_FUTURE;
    };
    return board
      .arrivals(board.indexOf(hunter), 0)
      .map((steps) => (steps > WEIGHTS.hunterReach ? FAR_FUTURE : timeOf(steps)));
  });
  return earliest(board, fields);
}
