import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TournamentReport } from "@zmeika/competition";
import { gamesCsv, standingsCsv } from "@zmeika/competition/csv";
import { gameRows, type OfflineTournament, type ReplayTexts, standingRows } from "@zmeika/runner";
import { saveReplay } from "../records/replay-files.ts";
import { standingsJson } from "./standings-text.ts";

/** This file holds the id of the tournament that owns the folder. */
const MARK = ".tournament";
const LEDGER = ".progress.jsonl";
const GAMES = "games";
const SUMMARIES = ["index.html", "standings.json", "standings.csv", "games.csv"];
const WRITTEN = [...SUMMARIES, "site", GAMES];

export function isSite(folder: string): boolean {
  return existsSync(join(folder, MARK));
}

/** Returns whether the folder holds an unfinished run of the tournament with this id. */
export function holdsProgress(folder: string, id: string): boolean {
  return isSite(folder) && idIn(folder) === id && existsSync(join(folder, LEDGER));
}

function idIn(folder: string): string {
  return readFileSync(join(folder, MARK), "utf8");
}

/**
 * A Site is the folder of `--out`. A page that is opened from a file can load scripts but cannot fetch, so its data is
 * saved as scripts.
 */
export class Site {
  readonly ledgerFile: string;
  readonly #folder: string;
  readonly #id: string;
  #isClaimed = false;

  /**
   * Throws if the site would overwrite other files. It may overwrite the same tournament, and those whose ids are in
   * `replaces`.
   */
  constructor(folder: string, id: string, replaces: readonly string[] | "any") {
    this.#folder = folder;
    this.#id = id;
    this.ledgerFile = join(folder, LEDGER);
    if (replaces !== "any" && isSite(folder) && ![id, ...replaces].includes(idIn(folder)))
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

  /** Writes the site, and returns the path of its page. */
  async write(report: TournamentReport, tournament: OfflineTournament, dist: URL): Promise<string> {
    const games = this.#claim();
    const built = new URL("contest/", dist);
    const save = (name: string, text: string): Promise<void> => writeFile(join(this.#folder, name), text);
    const current = new Set(report.games.map((game) => tournament.fileOf(game)));
    // The games of an earlier run are deleted only at the end, because a later round may still use them.
    for (const name of report.expectedGames === null ? await readdir(games) : [])
      if (/^game-\d+\./.test(name) && !current.has(name.replace(/\..*/, ""))) await rm(join(games, name));
    const rows = gameRows(report);
    for (const row of rows)
      await save(
        join(GAMES, `${tournament.fileOf({ number: row.game })}.json`),
        `${JSON.stringify(row, null, 2)}\n`,
      );
    await save("standings.json", `${standingsJson(report)}\n`);
    await save("standings.csv", standingsCsv(standingRows(report)));
    await save("games.csv", gamesCsv(rows));
    await cp(new URL("site", built), join(this.#folder, "site"), { recursive: true });
    const page = await readFile(new URL("index.html", built), "utf8");
    await save(
      "index.html",
      page.replace('"REPORT"', () => JSON.stringify(report).replaceAll("<", "\\u003c")),
    );
    return join(this.#folder, "index.html");
  }

  /** The folder is marked only when there is something to save, so that a run which fails at once leaves it free. */
  #claim(): string {
    const games = join(this.#folder, GAMES);
    if (this.#isClaimed) return games;
    this.#isClaimed = true;
    mkdirSync(games, { recursive: true });
    writeFileSync(join(this.#folder, MARK), this.#id);
    // The summaries of an earlier run would not match the new games.
    for (const name of SUMMARIES) rmSync(join(this.#folder, name), { force: true });
    return games;
  }
}
