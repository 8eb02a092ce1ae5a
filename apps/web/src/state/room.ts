import { type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "@zmeika/brains";
import type { Session } from "@zmeika/client";
import { type CrashLine, followCrashes } from "./crash-feed.ts";
import { type Notice, noticeOf } from "./notice.ts";
import { followWithSounds } from "./room-sounds.ts";
import { isSeated, type RoomView, viewOf } from "./room-view.ts";
import { forgetPlace, type Part, savePlace } from "./saved-place.ts";

/** The countdown and the ping change without a patch. */
const POLL_MS = 100;

export interface Room {
  readonly session: Session;
  readonly view: ReadonlySignal<RoomView>;
  readonly crashes: ReadonlySignal<readonly CrashLine[]>;
  say(text: string): void;
  fillWithBots(level: Level): void;
  /** Stops following the session, and forgets the way back into it. */
  close(): void;
}

export interface RoomListener {
  onRefused(notice: Notice): void;
  /** The session is over, and not by the player's choice. */
  onEnd(notice: Notice): void;
}

/** Follows a session for the pages, and keeps its ticket for a reload. */
export function openRoom(session: Session, playedBefore: Part | null, listener: RoomListener): Room {
  let played = playedBefore;
  const view = signal(viewOf(session, played));
  const crashes = signal<readonly CrashLine[]>([]);
  // A refusal does not name its request, and both chat and bots have a limit.
  let lastAsked: "chat" | "bots" | null = null;

  const refresh = (): void => {
    const { phase, round } = session.game;
    const started = phase === "running" || phase === "finished";
    if (started && session.seat !== null) played = { round, seat: session.seat };
    const next = viewOf(session, played);
    if (JSON.stringify(next) !== JSON.stringify(view.peek())) view.value = next;
    save();
  };

  let saved = "";
  const save = (): void => {
    const place = { id: session.id, ticket: session.ticket, seated: isSeated(session), played };
    const text = JSON.stringify(place);
    if (text !== saved) savePlace(place);
    saved = text;
  };

  const timer = setInterval(refresh, POLL_MS);
  const teardowns = [
    () => clearInterval(timer),
    session.on("change", refresh),
    session.on("refused", (refusal) => {
      const talksTooFast = refusal.reason === "limit" && lastAsked === "chat";
      listener.onRefused(talksTooFast ? { kind: "chatLimit" } : noticeOf(refusal));
    }),
    followCrashes(session, (lines) => (crashes.value = lines)),
    followWithSounds(view),
    session.on("connection", (connection) => {
      if (connection === "connected" || connection === "reconnecting") refresh();
      else if (connection === "lost" || connection === "left")
        listener.onEnd({ kind: isSeated(session) ? "seatLost" : "lost" });
      else listener.onEnd({ kind: connection });
    }),
    forgetPlace,
  ];
  refresh();
  return {
    session,
    view,
    crashes,
    say(text) {
      lastAsked = "chat";
      session.say(text);
    },
    fillWithBots(level) {
      lastAsked = "bots";
      session.fillWithBots(level);
    },
    close: () => teardowns.forEach((teardown) => teardown()),
  };
}
