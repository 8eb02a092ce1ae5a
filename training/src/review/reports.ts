import { writeFileSync } from "node:fs";
import { printTable } from "@zmeika/testkit";
import type { Game } from "../game.ts";
import { runAll } from "../pool.ts";
import type { Trial } from "./advice.ts";
import { FITTED, mixedGames, UNSEEN } from "./games.ts";
import { BANDS, fitted, lossOf, sample, type Sampled, sumOf, wonIn } from "./samples.ts";

const LEARNED = new URL("../../../packages/brains/src/review/learned.json", import.meta.url);
const POSITIONS = { fit: 8, check: 60 };
/** The fit always uses this seed, so a check with any other seed sees new games. */
const FIT_SEED = 1;

export async function fitReview(count: number): Promise<void> {
  const games = await sampleAll(mixedGames(FITTED, count, FIT_SEED), POSITIONS.fit);
  const model = fitted(games);
  console.log(`The loss went from ${lossOf(games).toFixed(4)} to ${lossOf(games, model).toFixed(4)}.`);
  writeFileSync(LEARNED, `${JSON.stringify(model, null, 2)}\n`);
}

export async function reportChances(count: number, seed: number): Promise<void> {
  printChances(
    await sampleAll(mixedGames(FITTED, count, seed), POSITIONS.check),
    await sampleAll(mixedGames(UNSEEN, Math.ceil(count / 2), seed), POSITIONS.check),
  );
}

export function printChances(known: readonly Sampled[], unseen: readonly Sampled[]): void {
  const all = [...known, ...unseen];
  const isWeak = (name: string): boolean => /easy|casual|steady|~/.test(name);
  const groups = {
    all,
    "bots of the fit": known,
    "other bots": unseen,
    "only weak bots": all.filter(({ names }) => names.every(isWeak)),
    "only stronger bots": all.filter(({ names }) => !names.some(isWeak)),
    "weak against stronger": all.filter(({ names }) => names.some(isWeak) && !names.every(isWeak)),
    "copies of one bot": all.filter(({ names }) => new Set(names).size === 1),
    "2 players": all.filter(({ names }) => names.length === 2),
    "3 or 4 players": all.filter(({ names }) => names.length > 2),
    hunters: all.filter(({ standings }) => standings[0]?.hasHunters),
  };
  printTable(
    "Positions won, in per cent, by the chance that the review gave",
    ["games", "count", ...BANDS.map((band) => `${band} %`), "standard error at 70 %"],
    Object.entries(groups).map(([name, games]) => [
      name,
      games.length,
      ...BANDS.map((band) => wonIn(band, games).won.toFixed(0)),
      wonIn(70, games).error.toFixed(1),
    ]),
  );
}

export async function reportAdvice(count: number, seed: number): Promise<void> {
  const trials: Trial[] = [];
  for await (const own of runAll<Trial[]>("advise", mixedGames(FITTED, count, seed))) trials.push(...own);
  const codes = [...new Set(trials.map(({ code }) => code))].sort();
  printTable(
    "Games won after a mistake and after the better move, in per cent",
    ["reason", "moments", "after the played move", "after the better move", "gain", "stated cost"],
    ["all", ...codes].map((name) => {
      const own = trials.filter(({ code }) => name === "all" || name === code);
      const mean = (of: (trial: Trial) => number): number => sumOf(own.map(of)) / own.length;
      const percent = (value: number): string => (100 * value).toFixed(0);
      const gain = mean(({ better, played }) => better - played);
      const error = Math.sqrt(mean(({ better, played }) => (better - played - gain) ** 2) / own.length);
      return [
        name,
        own.length,
        percent(mean(({ played }) => played)),
        percent(mean(({ better }) => better)),
        `${percent(gain)} ± ${percent(error)}`,
        percent(mean(({ cost }) => cost)),
      ];
    }),
  );
}

async function sampleAll(games: readonly Game[], positions: number): Promise<Sampled[]> {
  const sampled: Sampled[] = [];
  for await (const replay of runAll<string>("record", games)) sampled.push(sample(replay, positions));
  return sampled;
}
