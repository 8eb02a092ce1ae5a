import type { Navigation } from "../../app/navigation.ts";
import { playLocally } from "../local/play-locally.ts";
import { outdated, replayNoticeOf } from "../replay/replay-actions.ts";
import type { ReadReplay } from "../replay/replay-file.ts";

/** Returns what a Review button does. The review covers the present screen, so the player stays in their game. */
export function reviewOpener(navigation: Navigation): (read: ReadReplay) => void {
  return (read) =>
    navigation.attempts.run(async (signal) => {
      const [file, { showReview }] = await Promise.all([
        read(),
        import("./review-screen.tsx").catch(outdated),
      ]);
      if (!signal.aborted) showReview(file, { navigation, play: (setup) => playLocally(navigation, setup) });
    }, replayNoticeOf);
}
