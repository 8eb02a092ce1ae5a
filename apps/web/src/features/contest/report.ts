import type { Fixture, TournamentReport } from "@zmeika/competition";
import { t } from "../../text/translate.ts";
import type { ReplayFile } from "../replay/replay-file.ts";

/** Reads the report that `zmeika tournament` wrote into the page. */
export function readReport(): TournamentReport {
  return JSON.parse(document.getElementById("report")?.textContent ?? "") as TournamentReport;
}

/** Loads a game as a script, because a page that was opened from a file cannot fetch. */
export function loadGame(file: string): Promise<ReplayFile> {
  const script: HTMLScriptElement & { game?: { replay: string; notes: string } } =
    document.createElement("script");
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = (): void => {
      script.remove();
      if (script.game)
        resolve({ name: `${file}.zmeika`, text: script.game.replay, notes: script.game.notes });
      else reject(new Error(`${script.src} did not load`));
    };
    script.src = `games/${file}.js`;
    document.head.append(script);
  });
}

export function gameTitle({ stage, number }: Fixture): string {
  return t(stage === "final" ? "contest.knockoutGame" : "contest.game", { number });
}
