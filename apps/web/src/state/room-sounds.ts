import type { ReadonlySignal } from "@preact/signals";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import { playSound } from "../sound/sounds.ts";
import { preferences } from "./preferences.ts";
import type { RoomView } from "./room-view.ts";

/** Sounds the countdown, the result and new chat lines. Returns its teardown. */
export function followWithSounds(view: ReadonlySignal<RoomView>): () => void {
  let before = view.peek();
  return view.subscribe((now) => {
    if (countOf(now) !== countOf(before) && now.phase !== "waiting")
      playSound(countOf(now) > 0 ? "count" : "go");
    if (now.result && now.result.round !== before.result?.round) {
      const own = now.result.standings.find(({ seat }) => seat === now.resultSeat);
      playSound(own && !own.won ? "lose" : "win");
    }
    if (now.chat.at(-1)?.id !== before.chat.at(-1)?.id && !preferences.peek().chatMuted) playSound("chat");
    before = now;
  });
}

function countOf({ secondsToStart }: RoomView): number {
  return Math.min(secondsToStart, COUNTDOWN_SECONDS);
}
