import type { Mistake } from "@zmeika/brains/review";
import type { Advice, Playable } from "@zmeika/client";
import { type Cell, snakeIn } from "@zmeika/rules";

/** A crash that comes more moves than this after a mistake is not drawn as its result. */
const LONGEST_FALL = 60;

/** Sets the better path against what the snake really did: up to its crash, or for as long as the better path takes. */
export function adviceFor(replay: Playable, { seat, tick, path, reason }: Mistake): Advice {
  const isSlow = reason.code === "race" || reason.code === "detour";
  const reach = isSlow ? path.length : Math.max(LONGEST_FALL, reason.code === "pocket" ? reason.moves : 0);
  let match = replay.at(tick);
  const head = snakeIn(match, seat)?.body.slice(0, 1) ?? [];
  const better = [...head, ...path];
  const played: Cell[] = [...head];
  while (match.tick < tick + reach && !match.outcome) {
    match = replay.after(match);
    const { body = [], lastCrash } = snakeIn(match, seat) ?? {};
    if (lastCrash?.tick === match.tick) return { better, played: [...played, lastCrash.cell], crashed: true };
    played.push(...body.slice(0, 1));
  }
  return { better, played: played.slice(0, better.length), crashed: false };
}
