import { newMemory, OfflineMatch } from "@zmeika/brains";
import { type Mistake, reviewReplay } from "@zmeika/brains/review";
import {
  type Direction,
  directionBetween,
  type Match,
  parseReplay,
  ReplayIndex,
  seededPlacer,
} from "@zmeika/rules";
import type { Contender } from "../game.ts";

/** Smaller costs would drown in the luck of the games that are played on. */
const LEAST_COST = 0.05;
const ROLLOUTS = 2;

export interface Trial {
  readonly code: Mistake["reason"]["code"];
  readonly cost: number;
  /** These are the shares of games that were won after each move. */
  readonly played: number;
  readonly better: number;
}

/** Plays on from each mistake with the same bots and new apples, after the played move and after the better one. */
export async function tryAdvice(
  text: string,
  newBrains: (seed: number) => Promise<Contender[]>,
): Promise<Trial[]> {
  const replay = parseReplay(text);
  const index = new ReplayIndex(replay);
  const trials: Trial[] = [];
  for (const mistake of reviewReplay(replay).mistakes.filter(({ cost }) => cost >= LEAST_COST)) {
    const { seat, tick, cost, reason } = mistake;
    const moves = { played: [mistake.played], better: betterMoves(mistake) };
    const wins = { played: 0, better: 0 };
    for (let seed = tick * ROLLOUTS + 1; seed <= (tick + 1) * ROLLOUTS; seed++) {
      for (const move of ["played", "better"] as const)
        wins[move] += playOn(index.at(tick), seat, moves[move], await newBrains(seed), seed) / ROLLOUTS;
    }
    trials.push({ code: reason.code, cost, ...wins });
  }
  return trials;
}

/** A race is won by the whole path. A bot that got only its first move would wander off again on the next. */
function betterMoves({ better, path, reason }: Mistake): Direction[] {
  if (reason.code !== "race") return [better];
  return path.map((cell, at) => (at === 0 ? better : directionBetween(path[at - 1] ?? cell, cell)));
}

function playOn(
  start: Match,
  ownSeat: number,
  first: readonly Direction[],
  brains: readonly Contender[],
  seed: number,
): number {
  // A replay's position holds the moves that were made next, and every bot must choose again.
  const snakes = start.snakes.map((snake) => ({ ...snake, turns: [] }));
  const game = new OfflineMatch({ ...start, snakes }, seededPlacer(seed));
  const memories = snakes.map(({ seat }) => newMemory(seed + seat));
  while (!game.match.outcome) {
    game.stepWith((view, seat) => {
      const forced = seat === ownSeat && first[view.tick - start.tick];
      if (forced) return forced;
      return (memories[seat] && brains[seat]?.(view, memories[seat])) ?? null;
    });
  }
  const { winners } = game.match.outcome;
  return Number(winners.includes(ownSeat)) / winners.length;
}
