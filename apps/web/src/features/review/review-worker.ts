import { type Review, reviewReplay } from "@zmeika/brains/review";
import { parseReplay } from "@zmeika/rules";

export type ReviewNews = { readonly percent: number } | { readonly review: Review };

const tell = (news: ReviewNews): void => postMessage(news);

addEventListener("message", ({ data }: MessageEvent<string>) => {
  tell({ review: reviewReplay(parseReplay(data), (percent) => tell({ percent })) });
});
