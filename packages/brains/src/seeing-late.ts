// Two levels that err as people do: they move as smoothly as the level above them, but are sometimes late.
import { type Direction, sameCell } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { draw } from "./scramble.ts";
import { findPath } from "./normal.ts";
import { ownSnake } from "./survey.ts";
import type { Memory, Thinking } from "./thinking.ts";
import type { View } from "./view.ts";

/** In ticks, the least and the most by which a new apple is seen late. */
const STEADY_LATENESS = { least: 5, most: 9 };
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
  const isLate = memory && draw(memory.seed, view.tick * 7919) < 1 / EXPERT_MISSES;
  return isLate ? ownSnake(view).heading : direction;
}

/** The view without an apple that has only just appeared. */
function noticed(view: View, memory: Memory | undefined): View {
  if (!memory || !view.apple) return view;
  if (!sameCell(view.apple, memory.apple.cell)) {
    const { least, most } = STEADY_LATENESS;
    const lateness = least + Math.floor(draw(memory.seed, view.tick) * (most - least + 1));
    // The first has lain there through the countdown.
    memory.apple = { cell: view.apple, noticedOn: view.tick === 0 ? 0 : view.tick + lateness };
  }
  return view.tick >= memory.apple.noticedOn ? view : { ...view, apple: null };
}
