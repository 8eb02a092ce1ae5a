import { type ReadonlySignal, signal } from "@preact/signals";
import type { Connection, Refusal } from "@zmeika/client";
import type { Notice } from "../../app/notice.ts";
import { forgetPlace, type SavedPlace, savePlace } from "../../app/saved-place.ts";

/** The countdown and the ping change without a patch. */
const POLL_MS = 100;

/** What the sessions of matches and of worlds have in common. */
interface Followed {
  readonly id: string;
  readonly ticket: string;
  readonly connection: Connection;
  readonly pingMs: number;
  on(name: "change", listener: () => void): () => void;
  on(name: "refused", listener: (refusal: Refusal) => void): () => void;
  on(name: "connection", listener: (connection: Connection) => void): () => void;
}

export interface LinkView {
  readonly reconnecting: boolean;
  readonly pingMs: number;
}

export interface RoomListener {
  onRefused(notice: Notice): void;
  /** The session is over, and not by the player's choice. */
  onEnd(notice: Notice): void;
}

/** How one kind of session is read. */
interface Reading<View> {
  view(): View;
  stake(): Pick<SavedPlace, "seated" | "played">;
  noticeOf(refusal: Refusal): Notice;
}

export interface Following<View> {
  readonly view: ReadonlySignal<View>;
  /** Stops following the session, and forgets the way back into it. */
  readonly stop: () => void;
}

export function linkViewOf({ connection, pingMs }: Followed): LinkView {
  return { reconnecting: connection === "reconnecting", pingMs: Math.round(pingMs) };
}

/** Follows a session for the pages, and keeps its ticket for a reload. */
export function followSession<View>(
  session: Followed,
  listener: RoomListener,
  reading: Reading<View>,
): Following<View> {
  const view = signal(reading.view());
  let saved = "";
  const refresh = (): void => {
    const next = reading.view();
    if (JSON.stringify(next) !== JSON.stringify(view.peek())) view.value = next;
    const place = { id: session.id, ticket: session.ticket, ...reading.stake() };
    const text = JSON.stringify(place);
    if (text !== saved) savePlace(place);
    saved = text;
  };

  const timer = setInterval(refresh, POLL_MS);
  const teardowns = [
    () => clearInterval(timer),
    session.on("change", refresh),
    session.on("refused", (refusal) => listener.onRefused(reading.noticeOf(refusal))),
    session.on("connection", (connection) => {
      if (connection === "connected" || connection === "reconnecting") refresh();
      else if (connection === "lost" || connection === "left")
        listener.onEnd({ kind: reading.stake().seated ? "seatLost" : "lost" });
      else listener.onEnd({ kind: connection });
    }),
    forgetPlace,
  ];
  refresh();
  return { view, stop: () => teardowns.forEach((teardown) => teardown()) };
}
