import type { Reviews } from "../replay/review-button.tsx";
import { showReview } from "./review-screen.tsx";
import InlineWorker from "./review-worker.ts?worker&inline";

/** A tournament's site may be opened from a file, where it can fetch no worker. So its script holds the worker's code. */
export const SITE_REVIEWS: Reviews = {
  open: (read) => void read().then((file) => showReview(file, { startWorker: () => new InlineWorker() })),
};
