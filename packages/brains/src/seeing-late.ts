// These two levels make human mistakes. Each moves as smoothly as the level above it, but sometimes reacts late.
import { type Direction, distanceField, sameCell } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { draw } from "./scramble.ts";
import { findPath } from "./normal.ts";
import { openingMoves, ownSnake, safeOptions } from "./survey.ts";
import type { Memory, Thinking } from "./thinking.ts";
import type { View } from "./view.ts";

/** The steady bot notices a new apple this many ticks late. */
const STEADY_LATENESS = { least: 5, most: 9 };
/** The steady bot recognises dead ends of up to this many cells. */
const STEADY_FORESIGHT = 3;
/** The expert misses one tick in this many. */
const EXPERT_MISSES = 22;

/** Takes the shortest path to an apple that it has noticed. It recognises only tiny dead ends. */
export function steady(view: View, { memory }: Thinking = {}): Direction {
  return findPath(noticed(view, memory), STEADY_FORESIGHT);
}

/**
 * The expert is the champion, searching one move ahead. It sometimes turns a tick late, and may then miss an apple
 * or, unless it is alone, crash.
 */
export function expert(view: View, { memory, isOutOfTime }: Thinking = {}): Direction {
  const direction = champion(view, { memory, isOutOfTime, budget: 1 });
  const isLate = memory && draw(memory.seed, view.tick * 7919) < 1 / EXPERT_MISSES;
  if (!isLate) return direction;
  const { heading } = ownSnake(view);
  // With one life, a snake that turned late into a wall would do worse than the level below it.
  const isAlone = view.snakes.length === 1 && view.hunters.length === 0;
  return isAlone && !survivesGoing(view, heading) ? direction : heading;
}

function survivesGoing(view: View, direction: Direction): boolean {
  const me = ownSnake(view);
  const opensOn = openingMoves(view);
  const option = safeOptions(view, me, opensOn).find((each) => each.direction === direction);
  return option !== undefined && distanceField(view, opensOn, [option.cell], 1).room > me.body.length + 1;
}

/** Returns the view without the apple if the bot has not noticed the apple yet. */
function noticed(view: View, memory: Memory | undefined): View {
  if (!memory || !view.apple) return view;
  if (!sameCell(view.apple, memory.apple.cell)) {
    const { least, most } = STEADY_LATENESS;
    const lateness = least + Math.floor(draw(memory.seed, view.tick) * (most - least + 1));
    // The first apple is noticed at once, because it was visible during the countdown.
    memory.apple = { cell: view.apple, noticedOn: view.tick === 0 ? 0 : view.tick + lateness };
  }
  return view.tick >= memory.apple.noticedOn ? view : { ...view, apple: null };
}
