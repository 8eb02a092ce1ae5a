import { type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "@zmeika/brains";
import type { Session } from "@zmeika/client";
import { type CrashLine, followCrashes } from "./crash-feed.ts";
import { followSession, type RoomListener } from "./follow-session.ts";
import { noticeOf } from "./notice.ts";
import { followWithSounds } from "./room-sounds.ts";
import { isInPlay, isSeated, type RoomView, viewOf } from "./room-view.ts";
import type { Part } from "./saved-place.ts";
import type { Venue } from "./venue.ts";

/** A match's room. */
export interface Room extends Venue {
  readonly kind: "match";
  readonly session: Session;
  readonly view: ReadonlySignal<RoomView>;
  readonly crashes: ReadonlySignal<readonly CrashLine[]>;
  say(text: string): void;
  fillWithBots(level: Level): void;
}

export function openRoom(session: Session, playedBefore: Part | null, listener: RoomListener): Room {
  let played = playedBefore;
  const crashes = signal<readonly CrashLine[]>([]);
  // A refusal does not name its request, and both chat and bots have a limit.
  let lastAsked: "chat" | "bots" | null = null;

  const { view, stop } = followSession(session, listener, {
    view() {
      const { phase, round } = session.game;
      const started = phase === "running" || phase === "finished";
      if (started && session.seat !== null) played = { round, seat: session.seat };
      return viewOf(session, played);
    },
    stake: () => ({ seated: isSeated(session), played }),
    noticeOf: (refusal) =>
      refusal.reason === "limit" && lastAsked === "chat" ? { kind: "chatLimit" } : noticeOf(refusal),
  });
  const teardowns = [
    stop,
    followCrashes(session, (lines) => (crashes.value = lines)),
    followWithSounds(view),
  ];
  return {
    kind: "match",
    route: { screen: "game", id: session.id },
    session,
    view,
    crashes,
    isInPlay: () => isInPlay(session.game.phase),
    leavingLoses: () => isSeated(session) && session.game.phase === "running",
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
