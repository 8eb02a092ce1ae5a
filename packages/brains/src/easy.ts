import { type Direction, movesBetween } from "@zmeika/rules";
import { scramble } from "./scramble.ts";
import { bestOf, openingMoves, ownSnake, safeOptions } from "./survey.ts";
import type { View } from "./view.ts";

/** It looks for the apple on one tick in this many, and so overshoots as a beginner does. */
const ATTENTION_TICKS = 4;

/** Dodges what is right in front of it and now and then heads for the apple. It sees no pocket and no head-on. */
export function easy(view: View): Direction {
  const me = ownSnake(view);
  const { apple } = view;
  const options = safeOptions(view, me, openingMoves(view));
  const daydreaming = scramble(view.tick * 4 + view.snakes.indexOf(me)) % ATTENTION_TICKS !== 0;
  if (daydreaming && options[0]?.direction === me.heading) return me.heading;
  return bestOf(options, ({ cell }) => (apple ? -movesBetween(cell, apple) : 0))?.direction ?? me.heading;
}
