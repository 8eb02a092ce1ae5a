import { type Review, reviewReplay } from "@zmeika/brains/review";
import { parseReplay } from "@zmeika/rules";

export type ReviewNews = { readonly percent: number } | { readonly review: Review };

const tell = (news: ReviewNews): void => postMessage(news);

addEventListener("message", ({ data }: MessageEvent<string>) => {
  let told = 0;
  const review = reviewReplay(parseReplay(data), (done) => {
    const percent = Math.floor(100 * done);
    if (percent > told) tell({ percent: (told = percent) });
  });
  tell({ review });
});
