import { useSignal } from "@preact/signals";
import { type CrashCause, snakeIn } from "@zmeika/rules";
import { useLayoutEffect } from "preact/hooks";
import type { MatchSource } from "./match-display.ts";

const MOST_LINES = 4;
const SHOWN_MS = 7000;

export interface CrashLine {
  readonly tick: number;
  readonly seat: number;
  readonly cause: CrashCause;
  readonly culprit: number | null;
  /** The crash cost this many points. */
  readonly lost: number;
}

/** Returns the recent crashes since the component appeared, oldest first. */
export function useCrashes(session: MatchSource): readonly CrashLine[] {
  const lines = useSignal<readonly CrashLine[]>([]);
  useLayoutEffect(() => {
    const timers = new Set<ReturnType<typeof setTimeout>>();
    const stop = session.on("event", (event, before) => {
      if (event.type !== "crash") return;
      const line = { ...event, lost: snakeIn(before, event.seat)?.score ?? 0 };
      lines.value = [...lines.value, line].slice(-MOST_LINES);
      const timer = setTimeout(() => {
        timers.delete(timer);
        lines.value = lines.value.filter((other) => other !== line);
      }, SHOWN_MS);
      timers.add(timer);
    });
    return () => {
      stop();
      for (const timer of timers) clearTimeout(timer);
    };
  }, [session, lines]);
  return lines.value;
}
