import { type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "@zmeika/brains";
import type { MatchSession } from "@zmeika/client";
import { noticeOf } from "../../app/notice.ts";
import type { OpenRoom } from "../../app/open-room.ts";
import type { Part } from "../../app/saved-place.ts";
import { followSession, type RoomListener } from "../room/follow-session.ts";
import { type CrashLine, followCrashes } from "./follow-crashes.ts";
import { isSeated, isUnderWay, type MatchDisplay, matchDisplayOf } from "./match-display.ts";
import { followWithSounds } from "./match-sounds.ts";

/** A match's room. */
export interface OpenMatch extends OpenRoom {
  readonly kind: "match";
  readonly session: MatchSession;
  readonly view: ReadonlySignal<MatchDisplay>;
  readonly crashes: ReadonlySignal<readonly CrashLine[]>;
  say(text: string): void;
  fillWithBots(level: Level): void;
}

export function openMatch(
  session: MatchSession,
  playedBefore: Part | null,
  listener: RoomListener,
): OpenMatch {
  let played = playedBefore;
  const crashes = signal<readonly CrashLine[]>([]);
  // A refusal does not name its request, and both chat and bots have a limit.
  let lastAsked: "chat" | "bots" | null = null;

  const { view, stop } = followSession(session, listener, {
    view() {
      const { phase, round } = session.game;
      const started = phase === "running" || phase === "finished";
      if (started && session.seat !== null) played = { round, seat: session.seat };
      return matchDisplayOf(session, played);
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
    isUnderWay: () => isUnderWay(session.game.phase),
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
