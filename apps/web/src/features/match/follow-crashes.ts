import type { MatchSession } from "@zmeika/client";
import type { CrashCause } from "@zmeika/rules";
import { nameOf } from "../../text/format.ts";

const MOST_LINES = 4;
const SHOWN_MS = 7000;

export interface CrashLine {
  readonly tick: number;
  readonly seat: number;
  readonly cause: CrashCause;
  readonly name: string;
  /** The name of the snake that was hit, if one was. */
  readonly other: string;
}

/** Reports the recent crashes, oldest first, whenever one comes or goes. Returns its teardown. */
export function followCrashes(
  session: MatchSession,
  report: (lines: readonly CrashLine[]) => void,
): () => void {
  const timers = new Map<CrashLine, ReturnType<typeof setTimeout>>();
  const publish = (): void => report([...timers.keys()].slice(-MOST_LINES));
  const nameInSeat = (seat: number | null): string => {
    const player = session.game.players.find((each) => each.seat === seat);
    return player ? nameOf(player) : "";
  };

  const stop = session.on("event", (event) => {
    if (event.type !== "crash") return;
    const { tick, seat, cause, culprit } = event;
    // Both snakes report a head-on crash, and one line names them both.
    const isTold = (line: CrashLine): boolean =>
      line.cause === "head-on" && line.tick === tick && line.seat === culprit;
    if (cause === "head-on" && [...timers.keys()].some(isTold)) return;
    const line = { tick, seat, cause, name: nameInSeat(seat), other: nameInSeat(culprit) };
    const expire = (): void => {
      timers.delete(line);
      publish();
    };
    timers.set(line, setTimeout(expire, SHOWN_MS));
    publish();
  });
  return () => {
    stop();
    timers.forEach((timer) => clearTimeout(timer));
  };
}
