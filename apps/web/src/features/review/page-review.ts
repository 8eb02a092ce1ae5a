import type { Navigation } from "../../app/navigation.ts";
import { LocalBots } from "../local/local-bots.ts";
import { playLocally } from "../local/play-locally.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import { showReview } from "./review-screen.tsx";
import workerUrl from "./review-worker.ts?worker&url";

/** Throws a `ReplayError`. */
export function showInPage(file: ReplayFile, navigation: Navigation): void {
  showReview(file, {
    startWorker: () => new Worker(workerUrl, { type: "module" }),
    navigation,
    play: (setup) => playLocally(navigation, setup),
  });
}

/** Fetches the rest of what a review uses. Over plain HTTP, no service worker has stored it. */
export async function prepare(): Promise<void> {
  await Promise.all([
    fetch(workerUrl).then((reply) => reply.blob()),
    import("../local/show-local-game.tsx"),
    LocalBots.load(),
  ]);
}
