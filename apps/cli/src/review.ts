import { parseReplay } from "@zmeika/rules";
import { Command } from "commander";
import { examples, notEmpty } from "./flags.ts";
import { readSavedMatch, REPLAY } from "./replay.ts";

export function reviewCommand(): Command {
  return new Command("review")
    .description("show each player's chance of winning over time, and their costliest moments")
    .argument("<replay>", REPLAY, notEmpty)
    .option("--json", "print the review as one line of JSON")
    .addHelpText(
      "after",
      examples(
        "zmeika review match.zmeika",
        "zmeika review https://example.org/games/game-007.zmeika --json",
      ),
    )
    .action(async (file: string, { json }: { json?: boolean }) => {
      const replay = parseReplay((await readSavedMatch(file)).replay);
      const [{ reviewReplay }, { reviewText }, { ProgressBar }] = await Promise.all([
        import("@zmeika/brains/review"),
        import("./review-text.ts"),
        import("./progress-bar.ts"),
      ]);
      const bar = new ProgressBar();
      let review;
      try {
        review = reviewReplay(replay, (percent) => {
          bar.show(percent, 100, `${percent} %`);
        });
      } finally {
        bar.clear();
      }
      console.log(json ? JSON.stringify(review) : reviewText(replay, review));
    });
}
