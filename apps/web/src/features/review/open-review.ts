import type { Navigation } from "../../app/navigation.ts";
import { outdated, replayNoticeOf } from "../replay/replay-actions.ts";
import type { Reviews } from "../replay/review-button.tsx";
import type * as PageReview from "./page-review.ts";

/** The review covers the present screen, so the player stays in their game. */
export function reviewsIn(navigation: Navigation): Reviews {
  const load = (): Promise<typeof PageReview> => import("./page-review.ts");
  return {
    open: (read) =>
      navigation.attempts.run(async (signal) => {
        const [file, { showInPage }] = await Promise.all([read(), load().catch(outdated)]);
        if (!signal.aborted) showInPage(file, navigation);
      }, replayNoticeOf),
    prepare: () =>
      void load()
        .then(({ prepare }) => prepare())
        .catch(console.warn),
  };
}
