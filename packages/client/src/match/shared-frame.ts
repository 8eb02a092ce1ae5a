import { sameCell } from "@zmeika/rules";
import type { Frame } from "../prediction/frame.ts";
import type { MatchSession } from "./match-session.ts";

/** One frame for two players of one match at one screen. Each one's snake comes from their own prediction. */
export function sharedFrame(first: MatchSession, second: MatchSession, now = performance.now()): Frame {
  const [frame, other] = [first.frame(now), second.frame(now)];
  if (second.connection !== "connected" || second.game.round !== first.game.round) return frame;
  const isSeconds = ({ seat }: { readonly seat: number }): boolean => seat === second.seat;
  const merged = <Part extends { readonly seat: number }>(
    ours: readonly Part[],
    theirs: readonly Part[],
  ): Part[] => [...ours.filter((part) => !isSeconds(part)), ...theirs.filter(isSeconds)];
  // An apple that is eaten stays until the drawn head reaches it, which is first in the eater's own frame.
  const isEaten = frame.apple !== null && !sameCell(first.game.match.apple ?? undefined, frame.apple);
  return {
    ...frame,
    snakes: merged(frame.snakes, other.snakes),
    cues: merged(frame.cues, other.cues),
    apple: isEaten ? other.apple : frame.apple,
  };
}
