// The review has an entry point of its own, so that the page can load it on demand.
export { reviewReplay } from "./review-replay.ts";
export type { Mistake, Reason, Review } from "./review.ts";
