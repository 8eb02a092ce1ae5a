import type { Review } from "@zmeika/brains/review";
import type { ReviewNews } from "./review-worker.ts";
// The worker's code is inlined, because a tournament's site that is opened from a file can fetch nothing.
import ReviewWorker from "./review-worker.ts?worker&inline";

/** Reviews the text of a replay on a thread of its own, which ends with the work or with `signal`. */
export function reviewInWorker(
  text: string,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  const worker = new ReviewWorker({ name: "review" });
  return new Promise<Review>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(new Error("The review was left")));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<ReviewNews>) =>
      "review" in data ? resolve(data.review) : onPercent(data.percent);
    worker.postMessage(text);
  }).finally(() => worker.terminate());
}
