// Two levels that err as people do: they move as smoothly as the level above them, but notice things late.
import { type Direction, sameCell } from "@zmeika/rules";
import { champion } from "./champion/champion.ts";
import { observe } from "./champion/temper.ts";
import { findPath } from "./normal.ts";
import { scramble } from "./scramble.ts";
import type { Memory, Thinking } from "./thinking.ts";
import type { View } from "./view.ts";

/** In ticks, the least and the most by which a new apple is seen late. */
type Lateness = readonly [number, number];

const STEADY_LATENESS: Lateness = [6, 9];
/** In cells. */
const STEADY_FORESIGHT = 3;
const EXPERT_LATENESS: Lateness = [0, 2];
/** In ticks before the end. */
const EXPERT_READS_SCORES = 60;

/** Takes the shortest path to an apple that it has noticed. It sees a pocket only when that is tiny. */
export function steady(view: View, { memory }: Thinking = {}): Direction {
  return findPath(noticed(view, memory, STEADY_LATENESS), STEADY_FORESIGHT);
}

/** The champion at a glance: it looks one tick ahead, and at the others' scores only near the end. */
export function expert(view: View, thinking: Thinking = {}): Direction {
  const snakes = view.snakes.map((snake) =>
    snake.id === view.you || view.ticksLeft < EXPERT_READS_SCORES ? snake : { ...snake, score: 0 },
  );
  // Before the apple is hidden, or a rival's hunger would pass for spite.
  if (thinking.memory) observe(thinking.memory.tempers, { ...view, snakes });
  return champion(noticed({ ...view, snakes }, thinking.memory, EXPERT_LATENESS), { ...thinking, budget: 1 });
}

/** The view without an apple that has only just appeared. */
function noticed(view: View, memory: Memory | undefined, [least, most]: Lateness): View {
  if (!memory || !view.apple) return view;
  if (!sameCell(view.apple, memory.apple.cell)) memory.apple = { cell: view.apple, since: view.tick };
  const { since } = memory.apple;
  const lateness = least + (scramble(memory.seed + since) % (most - least + 1));
  // The first has lain there through the countdown.
  return since === 0 || view.tick >= since + lateness ? view : { ...view, apple: null };
}
