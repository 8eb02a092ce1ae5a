import type { Review } from "@zmeika/brains/review";
import type { ReviewNews } from "./review-worker.ts";

/** Reviews the text of a replay on a new worker, and ends the worker with the work or with `signal`. */
export function reviewInWorker(
  worker: Worker,
  text: string,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
): Promise<Review> {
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
