import type { ReadonlySignal } from "@preact/signals";
import type { WorldSession } from "@zmeika/client";
import { worldNoticeOf } from "../../app/notice.ts";
import type { OpenRoom } from "../../app/open-room.ts";
import { followChatWithSound } from "../match/match-sounds.ts";
import { followSession, type RoomListener } from "../room/follow-session.ts";
import { type WorldDisplay, worldDisplayOf } from "./world-display.ts";

export interface OpenWorld extends OpenRoom {
  readonly kind: "world";
  readonly session: WorldSession;
  readonly view: ReadonlySignal<WorldDisplay>;
  /** With `to`, a player's number, for that player alone. */
  say(text: string, to?: number): void;
  addBot(): void;
}

export function openWorld(session: WorldSession, listener: RoomListener): OpenWorld {
  // A refusal does not name its request, and both chat and bots have a limit.
  let limit: "chatLimit" | "botLimit" = "chatLimit";
  const { view, stop } = followSession(session, listener, {
    view: () => worldDisplayOf(session),
    stake: () => ({ seated: true, played: null }),
    noticeOf: (refusal) => (refusal.reason === "limit" ? { kind: limit } : worldNoticeOf(refusal)),
  });
  const teardowns = [stop, followChatWithSound(view)];
  return {
    kind: "world",
    route: { screen: "world", id: session.id },
    session,
    view,
    isUnderWay: () => true,
    leavingLoses: () => false,
    say(text, to) {
      limit = "chatLimit";
      session.say(text, to);
    },
    addBot() {
      limit = "botLimit";
      session.addBot();
    },
    close: () => teardowns.forEach((teardown) => teardown()),
  };
}
