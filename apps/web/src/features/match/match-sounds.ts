import type { ReadonlySignal } from "@preact/signals";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import { preferences } from "../../app/preferences.ts";
import { playSound } from "../../sound/sounds.ts";
import type { MatchDisplay } from "./match-display.ts";

/** Sounds the countdown, the result and new chat lines. Returns its teardown. */
export function followWithSounds(view: ReadonlySignal<MatchDisplay>): () => void {
  let before = view.peek();
  const stopChat = followChatWithSound(view);
  const stop = view.subscribe((now) => {
    if (countOf(now) !== countOf(before) && now.phase !== "waiting")
      playSound(countOf(now) > 0 ? "count" : "go");
    if (now.result && now.result.round !== before.result?.round) {
      const own = now.result.standings.find(({ seat }) => seat === now.resultSeat);
      playSound(own && !own.won ? "lose" : "win");
    }
    before = now;
  });
  return () => {
    stop();
    stopChat();
  };
}

/** Returns its teardown. */
export function followChatWithSound(
  view: ReadonlySignal<{ readonly chat: readonly { readonly id: number }[] }>,
): () => void {
  let heard = view.peek().chat.at(-1)?.id;
  return view.subscribe(({ chat }) => {
    if (chat.at(-1)?.id !== heard && !preferences.peek().chatMuted) playSound("chat");
    heard = chat.at(-1)?.id;
  });
}

function countOf({ secondsToStart }: MatchDisplay): number {
  return Math.min(secondsToStart, COUNTDOWN_SECONDS);
}
