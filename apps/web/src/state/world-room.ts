import type { ReadonlySignal } from "@preact/signals";
import type { WorldSession } from "@zmeika/client";
import { followSession, type RoomListener } from "./follow-session.ts";
import { worldNoticeOf } from "./notice.ts";
import { followChatWithSound } from "./room-sounds.ts";
import type { Venue } from "./venue.ts";
import { type WorldView, worldViewOf } from "./world-view.ts";

export interface WorldRoom extends Venue {
  readonly kind: "world";
  readonly session: WorldSession;
  readonly view: ReadonlySignal<WorldView>;
  /** With `to`, a player's number, for that player alone. */
  say(text: string, to?: number): void;
  addBot(): void;
}

export function openWorld(session: WorldSession, listener: RoomListener): WorldRoom {
  // A refusal does not name its request, and both chat and bots have a limit.
  let limit: "chatLimit" | "botLimit" = "chatLimit";
  const { view, stop } = followSession(session, listener, {
    view: () => worldViewOf(session),
    stake: () => ({ seated: true, played: null }),
    noticeOf: (refusal) => (refusal.reason === "limit" ? { kind: limit } : worldNoticeOf(refusal)),
  });
  const teardowns = [stop, followChatWithSound(view)];
  return {
    kind: "world",
    route: { screen: "world", id: session.id },
    session,
    view,
    isInPlay: () => true,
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
