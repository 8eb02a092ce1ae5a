import { type ReadonlySignal, signal } from "@preact/signals";
import type { CommonSession } from "@zmeika/client";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** The countdown and the ping change without a patch. */
const POLL_MS = 100;

export interface LinkDisplay {
  readonly reconnecting: boolean;
  readonly pingMs: number;
}

export function linkDisplayOf({ connection, pingMs }: CommonSession): LinkDisplay {
  return { reconnecting: connection === "reconnecting", pingMs: Math.round(pingMs) };
}

/** Changes with a new line, and with a block that hides old ones. */
export function chatMarkOf(lines: readonly { readonly id: number }[]): string {
  return `${lines.length} ${lines.at(-1)?.id ?? 0}`;
}

/** What a screen shows of a session. It is drawn again only when that differs, and so not on every tick. */
export function useDisplay<Session extends CommonSession, Display>(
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
    const teardowns = [
      () => clearInterval(timer),
      session.on("change", refresh),
      session.on("connection", refresh),
    ];
    return () => teardowns.forEach((teardown) => teardown());
  }, [session, read, display]);
  return display;
}
