// Two levels that err as people do: they move as smoothly as the level above them, but are sometimes late.
import { type Direction, sameCell } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { findPath } from "./normal.ts";
import { scramble } from "./scramble.ts";
import { ownSnake } from "./survey.ts";
import type { Memory, Thinking } from "./thinking.ts";
import type { View } from "./view.ts";

/** In ticks, the least and the most by which a new apple is seen late. */
const STEADY_LATENESS = { least: 6, most: 9 };
/** In cells. */
const STEADY_FORESIGHT = 3;
/** It misses one tick in so many. */
const EXPERT_MISSES = 22;

/** Takes the shortest path to an apple that it has noticed. It sees a pocket only when that is tiny. */
export function steady(view: View, { memory }: Thinking = {}): Direction {
  return findPath(noticed(view, memory), STEADY_FORESIGHT);
}

/** The champion, searching one move ahead. Now and then it turns a tick late, which can cost it an apple or a crash. */
export function expert(view: View, { memory, isOutOfTime }: Thinking = {}): Direction {
  const direction = champion(view, { memory, isOutOfTime, budget: 1 });
  const isLate = memory && scramble(memory.seed + view.tick * 7919) % EXPERT_MISSES === 0;
  return isLate ? ownSnake(view).heading : direction;
}

/** The view without an apple that has only just appeared. */
function noticed(view: View, memory: Memory | undefined): View {
  if (!memory || !view.apple) return view;
  if (!sameCell(view.apple, memory.apple.cell)) memory.apple = { cell: view.apple, since: view.tick };
  const { since } = memory.apple;
  const { least, most } = STEADY_LATENESS;
  const lateness = least + (scramble(memory.seed + since) % (most - least + 1));
  // The first has lain there through the countdown.
  return since === 0 || view.tick >= since + lateness ? view : { ...view, apple: null };
}
