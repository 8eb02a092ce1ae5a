import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Report } from "@zmeika/competition";
import { isFolder } from "../brains/brain-files.ts";
import { type ReplayTexts, saveReplay } from "../records/replay-files.ts";
import { gameExport, gamesCsv, standingsCsv } from "./exports.ts";
import { standingsJson } from "./standings-text.ts";
import type { Tournament } from "./tournament.ts";

/** It holds the id of the tournament whose folder this is. */
const MARK = ".tournament";
const LEDGER = ".progress.jsonl";
const GAMES = "games";
const SUMMARIES = ["index.html", "standings.json", "standings.csv", "games.csv"];
const WRITTEN = [...SUMMARIES, "site", GAMES];

export function isSite(folder: string): boolean {
  return existsSync(join(folder, MARK));
}

/** Whether the folder holds an unfinished run of the tournament with this id. */
export function holdsProgress(folder: string, id: string): boolean {
  return isSite(folder) && idIn(folder) === id && existsSync(join(folder, LEDGER));
}

function idIn(folder: string): string {
  return readFileSync(join(folder, MARK), "utf8");
}

/** The folder of `--out`. A page opened from a file may load scripts but fetch nothing, so its data comes as scripts. */
export class Site {
  readonly ledgerFile: string;
  readonly #folder: string;
  readonly #id: string;
  #isClaimed = false;

  /** Throws if it would overwrite anything but an earlier run of the same tournament or, with `replaces`, of any. */
  constructor(folder: string, id: string, replaces: boolean) {
    this.#folder = folder;
    this.#id = id;
    this.ledgerFile = join(folder, LEDGER);
    if (existsSync(folder) && !isFolder(folder))
      throw new Error(`${folder} is a file. --out takes a folder.`);
    if (!replaces && isSite(folder) && idIn(folder) !== id)
      throw new Error(
        `${folder} holds a tournament with other entrants or settings. Choose another folder, or replace it with --restart.`,
      );
    const taken =
      existsSync(folder) && !isSite(folder) && readdirSync(folder).find((name) => WRITTEN.includes(name));
    if (taken) throw new Error(`${join(folder, taken)} exists already. Choose another folder, or remove it.`);
  }

  async saveGame(file: string, texts: ReplayTexts): Promise<void> {
    const path = join(this.#claim(), file);
    await saveReplay(`${path}.zmeika`, texts, "w");
    await writeFile(`${path}.js`, `document.currentScript.game = ${JSON.stringify(texts)};\n`);
  }

  /** Returns the path of its page. */
  async write(report: Report, tournament: Tournament, dist: URL): Promise<string> {
    const [games, built] = [this.#claim(), new URL("contest/", dist)];
    const save = (name: string, text: string): Promise<void> => writeFile(join(this.#folder, name), text);
    const current = new Set(report.games.map((game) => tournament.fileOf(game)));
    // Those of an earlier run. While this one is unfinished, a later round may still use them.
    for (const name of report.expectedGames === null ? await readdir(games) : [])
      if (/^game-\d+\./.test(name) && !current.has(name.replace(/\..*/, ""))) await rm(join(games, name));
    for (const game of report.games)
      await save(
        join(GAMES, `${tournament.fileOf(game)}.json`),
        `${JSON.stringify(gameExport(game, report, tournament), null, 2)}\n`,
      );
    await save("standings.json", `${standingsJson(report)}\n`);
    await save("standings.csv", standingsCsv(report));
    await save("games.csv", gamesCsv(report, tournament));
    await cp(new URL("site", built), join(this.#folder, "site"), { recursive: true });
    const page = await readFile(new URL("index.html", built), "utf8");
    await save(
      "index.html",
      page.replace('"REPORT"', () => JSON.stringify(report).replaceAll("<", "\\u003c")),
    );
    return join(this.#folder, "index.html");
  }

  /** Not before there is something to keep, so that a run which fails at once leaves the folder free. */
  #claim(): string {
    const games = join(this.#folder, GAMES);
    if (this.#isClaimed) return games;
    this.#isClaimed = true;
    mkdirSync(games, { recursive: true });
    writeFileSync(join(this.#folder, MARK), this.#id);
    // An earlier run's would not match the games that are about to replace its own.
    for (const name of SUMMARIES) rmSync(join(this.#folder, name), { force: true });
    return games;
  }
}
