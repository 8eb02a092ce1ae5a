import { pathMeter, SHORT_LENGTH } from "@zmeika/bot/measuring";
import { type Direction, type Memory, newMemory, OfflineMatch, type View } from "@zmeika/brains";
import { applesToCome, situationIn } from "@zmeika/brains/fitting";
import { createMatch, seededPlacer, settingsOnMap, shippedMaps } from "@zmeika/rules";

export interface Game {
  /** The first is the one that is measured. */
  readonly names: readonly string[];
  /** The first one's seat. The others follow it. */
  readonly seat: number;
  readonly seed: number;
  readonly map?: string | undefined;
  /** Keep what the first one saw on each tick, to fit its numbers to. */
  readonly isSampled?: boolean;
}

export interface Sample {
  readonly tick: number;
  readonly signs: number[];
  /** Its own, in `scores` and `grounds`. */
  readonly index: number;
  readonly scores: number[];
  readonly grounds: readonly number[];
  readonly toCome: number;
}

/** All but `players` is about the first brain. */
export interface Played {
  readonly players: readonly { readonly won: boolean; readonly apples: number }[];
  readonly lastTick: number;
  readonly crashTicks: number[];
  caught: number;
  /** To the apples that it took while it was short. */
  readonly path: { moves: number; shortest: number };
  readonly moveMs: number[];
  readonly samples: Sample[];
}

export type Contender = (view: View, memory: Memory) => Direction;

/** A match with the default settings, whose brains are all called in this thread. */
export function play(
  { seat: ownSeat, seed, map: mapName, isSampled }: Game,
  brains: readonly Contender[],
): Played {
  const map = shippedMaps().find(({ name }) => name === mapName) ?? null;
  const count = brains.length;
  const game = new OfflineMatch(createMatch(settingsOnMap({ players: count }, map), map), seededPlacer(seed));
  const memories = brains.map((_, seat) => newMemory(seed ^ (seat + 1)));
  const meter = pathMeter(ownSeat);
  const played: Omit<Played, "players" | "lastTick"> = {
    crashTicks: [],
    caught: 0,
    path: { moves: 0, shortest: 0 },
    moveMs: [],
    samples: [],
  };

  const think = (view: View, seat: number): Direction | null => {
    const [brain, memory] = [brains[(seat - ownSeat + count) % count], memories[seat]];
    if (!brain || !memory) return null;
    const began = performance.now();
    const direction = brain(view, memory);
    if (seat !== ownSeat) return direction;
    played.moveMs.push(performance.now() - began);
    if (isSampled) played.samples.push(sampleOf(view, memory));
    return direction;
  };
  while (!game.match.outcome) {
    const before = game.match;
    const { match, events } = game.stepWith(think);
    const trip = meter(before, match);
    if (trip && trip.length <= SHORT_LENGTH) {
      played.path.moves += trip.moves;
      played.path.shortest += trip.shortest;
    }
    for (const event of events) {
      if (event.type !== "crash" || event.seat !== ownSeat) continue;
      played.crashTicks.push(event.tick);
      if (event.cause === "hunter") played.caught++;
    }
  }

  const { snakes, outcome, tick } = game.match;
  const players = brains.map((_, index) => {
    const seat = (ownSeat + index) % count;
    return { won: outcome.winners.includes(seat), apples: snakes[seat]?.apples ?? 0 };
  });
  return { ...played, players, lastTick: tick };
}

function sampleOf(view: View, { tempers, seed }: Memory): Sample {
  const { board, me, grounds, judge } = situationIn(view, tempers, seed);
  judge.worthIfSafe();
  const scores = board.runners.map((runner) => runner.view.score);
  return {
    tick: view.tick,
    signs: [...judge.signs],
    index: me.index,
    scores,
    grounds,
    toCome: applesToCome(view),
  };
}
