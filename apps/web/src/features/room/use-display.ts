import { type ReadonlySignal, signal } from "@preact/signals";
import type { CommonSession, Outage, Pause } from "@zmeika/client";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** The display is also polled, because the countdown, the ping and the connection change without a message from the server. */
const POLL_MS = 100;

export interface LinkDisplay {
  readonly outage: Outage | null;
  readonly pause: Pause | null;
  readonly pingMs: number;
}

export function linkDisplayOf(session: CommonSession): LinkDisplay {
  return { outage: session.outage, pause: session.pause(), pingMs: Math.round(session.pingMs) };
}

/** The mark changes when a line is added, and when blocking a player hides old lines. */
export function chatMarkOf(lines: readonly { readonly id: number }[]): string {
  return `${lines.length} ${lines.at(-1)?.id ?? 0}`;
}

/** Returns what a screen shows of a session. The screen is redrawn only when that changes, and not on every tick. */
export function useDisplay<Session extends { on(name: "change", listener: () => void): () => void }, Display>(
  session: Session,
  read: (session: Session) => Display,
): ReadonlySignal<Display> {
  const display = useMemo(() => signal(read(session)), [session, read]);
  useLayoutEffect(() => {
    const refresh = (): void => {
      const next = read(session);
      if (JSON.stringify(next) !== JSON.stringify(display.peek())) display.value = next;
    };
    const timer = setInterval(refresh, POLL_MS);
    const stopListening = session.on("change", refresh);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, [session, read, display]);
  return display;
}
