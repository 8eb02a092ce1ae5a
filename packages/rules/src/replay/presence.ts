import { abandon, comeBack, goAway, leave } from "../match/ending.ts";
import type { Match, Snake } from "../match/match.ts";
import type { PresenceChange, Replay } from "./replay.ts";

const RULES: Readonly<Record<PresenceChange, (match: Match, seat: number) => Match>> = {
  left: leave,
  away: goAway,
  back: comeBack,
};

/** Applies, in order, the changes between two ticks. If all remaining players leave in these changes, nobody wins. */
export function applyPresence(match: Match, changes: Replay["presence"]): Match {
  if (changes.length === 0) return match;
  const leaves = ({ seat, left }: Snake): boolean =>
    left || changes.some((entry) => entry[1] === seat && entry[2] === "left");
  if (match.snakes.every(leaves)) return abandon(match);
  return changes.reduce((changed, [, seat, change]) => RULES[change](changed, seat), match);
}
