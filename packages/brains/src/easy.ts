import { type Direction, movesBetween } from "@zmeika/rules";
import { scramble } from "./scramble.ts";
import { bestOf, openingMoves, ownSnake, safeOptions } from "./survey.ts";
import type { View } from "./view.ts";

/** The bot looks for the apple on one tick in this many, so it overshoots as a beginner does. */
const ATTENTION_TICKS = 4;

/**
 * Avoids what is directly ahead and sometimes heads for the apple. It does not foresee dead ends or head-on
 * crashes.
 */
export function easy(view: View): Direction {
  const me = ownSnake(view);
  const { apple } = view;
  const options = safeOptions(view, me, openingMoves(view));
  const isDistracted = scramble(view.tick * 4 + view.snakes.indexOf(me)) % ATTENTION_TICKS !== 0;
  if (isDistracted && options[0]?.direction === me.heading) return me.heading;
  return bestOf(options, ({ cell }) => (apple ? -movesBetween(cell, apple) : 0))?.direction ?? me.heading;
}
