import type { ReadonlySignal } from "@preact/signals";
import type { ReportedGame, TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { t } from "../../text/contests/index.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import { ReviewContext } from "../replay/review-button.tsx";
import { SITE_REVIEWS } from "../review/site-review.ts";
import type { Address } from "./address.ts";
import { ContestApp } from "./contest-app.tsx";
import type { Site } from "./site.ts";

const EXPORTS = ["standings.csv", "games.csv", "standings.json"];
const FOLDER: Site = { base: "#", mayWatch: () => true, loadGame, explain: () => t("contest.missing") };

interface Props {
  readonly report: TournamentReport;
  readonly address: ReadonlySignal<Address>;
}

/** This is the site that `zmeika tournament --out` writes. */
export function FolderSite({ report, address }: Props): VNode {
  const files = EXPORTS.map((name) => (
    <a key={name} href={name} download>
      {name}
    </a>
  ));
  return (
    <ReviewContext value={SITE_REVIEWS}>
      <ContestApp site={FOLDER} report={report} here={address.value} files={files} />
    </ReviewContext>
  );
}

/** Reads the report that `zmeika tournament` wrote into the page. */
export function readReport(): TournamentReport {
  return JSON.parse(document.getElementById("report")?.textContent ?? "") as TournamentReport;
}

/** Loads a game as a script, because a page that was opened from a file cannot fetch. */
function loadGame({ file }: ReportedGame): Promise<ReplayFile> {
  const script: HTMLScriptElement & { game?: { replay: string; notes: string } } =
    document.createElement("script");
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = (): void => {
      script.remove();
      if (script.game)
        resolve({ name: `${file ?? ""}.zmeika`, text: script.game.replay, notes: script.game.notes });
      else reject(new Error(`${script.src} did not load`));
    };
    script.src = `games/${file ?? ""}.js`;
    document.head.append(script);
  });
}
