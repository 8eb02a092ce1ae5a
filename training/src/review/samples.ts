import {
  CHANCE_MODEL,
  type ChanceModel,
  chancesIn,
  positionsOf,
  type Standing,
} from "@zmeika/brains/fitting";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { minimise } from "../learning/minimise.ts";

/** This pull towards the present model keeps a number that the games say little about from drifting away. */
const PULL = 0.0002;

/** Holds some positions of one game, and its result. */
export interface Sampled {
  readonly names: readonly string[];
  readonly standings: readonly Standing[];
  /** These are indexed by seat. The winners of a draw share one win. */
  readonly wins: readonly number[];
}

/** Takes `count` evenly spaced positions. Where the first one lies depends on the game, so that all ticks are covered. */
export function sample(text: string, count: number): Sampled {
  const index = new ReplayIndex(parseReplay(text));
  const gap = Math.ceil(index.lastTick / count);
  const standings: Standing[] = [];
  for (const { match, standing } of positionsOf(index))
    if (!match.outcome && (match.tick + text.length) % gap === 0) standings.push(standing);
  const winners = index.at(index.lastTick).outcome?.winners ?? [];
  return {
    names: index.players.map(({ name }) => name),
    standings,
    wins: index.players.map((_, seat) => Number(winners.includes(seat)) / winners.length),
  };
}

/** Returns the mean of minus the logarithm of the chance that the winner was given. */
export function lossOf(games: readonly Sampled[], model?: ChanceModel): number {
  let [sum, count] = [0, 0];
  for (const { standings, wins } of games) {
    for (const standing of standings)
      chancesIn(standing, model).forEach(
        (chance, seat) => (sum -= (wins[seat] ?? 0) * Math.log(chance + 1e-6)),
      );
    count += standings.length;
  }
  return sum / count;
}

export function fitted(games: readonly Sampled[]): ChanceModel {
  const names = Object.keys(CHANCE_MODEL) as (keyof ChanceModel)[];
  const driftOf = (model: ChanceModel): number =>
    sumOf(names.map((name) => Math.log(model[name] / CHANCE_MODEL[name]) ** 2));
  return minimise(CHANCE_MODEL, (model) => lossOf(games, model) + PULL * driftOf(model));
}

/** These are the middles of the bands of chances, in per cent. Each band is 10 points wide. */
export const BANDS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

/**
 * Returns the share of the band's positions that were won, and its standard error, in per cent. The positions of
 * one game share a result, so the error is worked out from whole games.
 */
export function wonIn(band: number, games: readonly Sampled[]): { won: number; error: number } {
  const tallies = games.map(({ standings, wins }) => {
    const results = standings.flatMap((standing) =>
      chancesIn(standing).flatMap((chance, seat) =>
        Math.round(10 * chance) * 10 === band ? (wins[seat] ?? 0) : [],
      ),
    );
    return { count: results.length, won: sumOf(results) };
  });
  const count = sumOf(tallies.map((tally) => tally.count));
  const share = sumOf(tallies.map(({ won }) => won)) / count;
  const variance = sumOf(tallies.map((tally) => (tally.won - share * tally.count) ** 2));
  return { won: 100 * share, error: (100 * Math.sqrt(variance)) / count };
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
