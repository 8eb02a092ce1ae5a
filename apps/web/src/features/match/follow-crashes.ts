import type { MatchSession } from "@zmeika/client";
import type { CrashCause } from "@zmeika/rules";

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
  const nameOf = (seat: number | null): string =>
    session.game.players.find((player) => player.seat === seat)?.name ?? "";

  const stop = session.on("event", (event) => {
    if (event.type !== "crash") return;
    const { tick, seat, cause, culprit } = event;
    // Both snakes report a head-on crash, and one line names them both.
    const isTold = (line: CrashLine): boolean =>
      line.cause === "head-on" && line.tick === tick && line.seat === culprit;
    if (cause === "head-on" && [...timers.keys()].some(isTold)) return;
    const line = { tick, seat, cause, name: nameOf(seat), other: nameOf(culprit) };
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
