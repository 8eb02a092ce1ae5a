import type { Report } from "@zmeika/competition";
import type { ReplayFile } from "../replay/replay-file.ts";

/** `zmeika tournament` writes it into the page. */
export function readReport(): Report {
  return JSON.parse(document.getElementById("report")?.textContent ?? "") as Report;
}

/** By a script, since a page that was opened from a file can fetch nothing. */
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
