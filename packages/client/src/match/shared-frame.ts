import { sameCell } from "@zmeika/rules";
import type { Frame } from "../prediction/frame.ts";
import type { MatchSession } from "./match-session.ts";

/** Returns one frame for two players at one screen. Each player's snake comes from that player's own prediction. */
export function sharedFrame(first: MatchSession, second: MatchSession, now = performance.now()): Frame {
  const frame = first.frame(now);
  const other = second.frame(now);
  if (second.connection !== "connected" || second.game.round !== first.game.round) return frame;
  const isSeconds = ({ seat }: { readonly seat: number }): boolean => seat === second.seat;
  const merged = <Part extends { readonly seat: number }>(
    ours: readonly Part[],
    theirs: readonly Part[],
  ): Part[] => [...ours.filter((part) => !isSeconds(part)), ...theirs.filter(isSeconds)];
  // An eaten apple stays until the drawn head reaches it, which happens first in the frame of the player who ate it.
  const isEaten = frame.apple !== null && !sameCell(first.game.match.apple ?? undefined, frame.apple);
  return {
    ...frame,
    snakes: merged(frame.snakes, other.snakes),
    cues: merged(frame.cues, other.cues),
    apple: isEaten ? other.apple : frame.apple,
  };
}
