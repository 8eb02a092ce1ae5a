import { SHORT_LENGTH } from "@zmeika/bot/measuring";
import { pathMeter } from "@zmeika/competition";
import { type Direction, type Memory, newMemory, OfflineMatch, type View } from "@zmeika/brains";
import { createMatch, type Match, seededPlacer, settingsOnMap, shippedMap } from "@zmeika/rules";

/** Describes a match that has the default settings, apart from those that it names. */
export interface Game {
  /** The first bot is the one that is measured. */
  readonly names: readonly string[];
  /** The seat of the first bot. The other bots take the following seats. */
  readonly seat: number;
  readonly seed: number;
  readonly map?: string | undefined;
  readonly size?: number | undefined;
  readonly duration?: number | undefined;
  readonly hunters?: number | undefined;
}

/** Holds one bot's results in one match. */
export interface Performance {
  /** A win gives 1 point, and a shared win gives half a point. */
  readonly points: number;
  readonly apples: number;
  readonly crashes: number;
}

/** Every field except `players` describes the first bot. */
export interface Played {
  /** The players are in the order of the names. */
  readonly players: readonly Performance[];
  readonly crashCauses: string[];
  /** This counts the moves to the apples that the bot ate while it was short. */
  readonly path: { moves: number; shortest: number };
  readonly moveMs: number[];
}

export type Contender = (view: View, memory: Memory) => Direction;

export interface StartedGame {
  readonly game: OfflineMatch;
  /** The memories are indexed by seat. */
  readonly memories: readonly Memory[];
  /** Returns the index in `names` of the bot in a seat. */
  readonly nameIndexOf: (seat: number) => number;
}

export function startGame(job: Game): StartedGame {
  const { names, seat: firstSeat, seed, map: mapName, size, duration, hunters } = job;
  const map = shippedMap(mapName);
  const settings = settingsOnMap(
    { players: names.length, width: size, height: size, duration, hunters },
    map,
  );
  return {
    game: new OfflineMatch(createMatch(settings, map), seededPlacer(seed)),
    memories: names.map((_, seat) => newMemory(seed ^ (seat + 1))),
    nameIndexOf: (seat) => (seat - firstSeat + names.length) % names.length,
  };
}

export function pointsIn({ outcome }: Match, seat: number): number {
  if (!outcome?.winners.includes(seat)) return 0;
  return outcome.winners.length > 1 ? 0.5 : 1;
}

/** Returns the text of the game's replay. */
export function playForReplay(job: Game, brains: readonly Contender[]): string {
  const { game, memories, nameIndexOf } = startGame(job);
  while (!game.match.outcome)
    game.stepWith(
      (view, seat) => (memories[seat] && brains[nameIndexOf(seat)]?.(view, memories[seat])) ?? null,
    );
  return game.replay(memories.map((_, seat) => job.names[nameIndexOf(seat)] ?? ""));
}

/** All the bots are called in this thread. */
export function play(job: Game, brains: readonly Contender[]): Played {
  const { game, memories, nameIndexOf } = startGame(job);
  const meter = pathMeter(job.seat);
  const played: Omit<Played, "players"> = { crashCauses: [], path: { moves: 0, shortest: 0 }, moveMs: [] };

  const think = (view: View, seat: number): Direction | null => {
    const memory = memories[seat];
    const began = performance.now();
    const direction = memory && brains[nameIndexOf(seat)]?.(view, memory);
    if (seat === job.seat) played.moveMs.push(performance.now() - began);
    return direction ?? null;
  };
  while (!game.match.outcome) {
    const before = game.match;
    const { match, events } = game.stepWith(think);
    const trip = meter(before, match);
    if (trip && trip.length <= SHORT_LENGTH) {
      played.path.moves += trip.moves;
      played.path.shortest += trip.shortest;
    }
    for (const event of events)
      if (event.type === "crash" && event.seat === job.seat) played.crashCauses.push(event.cause);
  }

  const { match } = game;
  const players = match.snakes
    .toSorted((a, b) => nameIndexOf(a.seat) - nameIndexOf(b.seat))
    .map(({ seat, apples, crashes }) => ({ points: pointsIn(match, seat), apples, crashes }));
  return { ...played, players };
}
