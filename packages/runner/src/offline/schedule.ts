import { seededRandom, SETTINGS } from "@zmeika/rules";
import type { LineUp } from "./play-game.ts";

/** A plan says which games a run has. In a line-up, the rivals are numbered after the brains. */
export interface ArenaPlan {
  readonly brains: readonly string[];
  /** Each of the two brains plays these rivals, and not the other brain. */
  readonly against: readonly string[];
  readonly games: number;
  /** If this is set, only the game with this number is played. Games count from 1. */
  readonly game?: number | undefined;
  /** If this is true, two brains play pairs of games until it is clear which brain is stronger. */
  readonly decide: boolean;
  readonly seed: number;
  /** In classic Snake, each brain plays every game by itself. */
  readonly isAlone?: boolean | undefined;
}

export interface ScheduledGame extends LineUp {
  /** This is the name of the game's replay file. */
  readonly file: string;
}

const MOST_SEATS = SETTINGS.players.max;

export function seatsOf({ brains, against, isAlone }: ArenaPlan): number {
  if (isAlone) return 1;
  return against.length > 0 ? 1 + against.length : brains.length;
}

/** Lists the games of a run. It throws an error with a one-line message if the plan cannot be played. */
export function scheduleOf(plan: ArenaPlan): ScheduledGame[] {
  check(plan);
  const { games, game: only, decide, seed } = plan;
  // The seeds are random and not consecutive, so that runs with neighbouring seeds share no games.
  const random = seededRandom(seed);
  const seeds = Array.from({ length: games }, () => random.below(2 ** 31));
  return (only === undefined ? [...seeds.keys()] : [only - 1]).flatMap((game) => {
    const seatings = plan.isAlone ? plan.brains.map((_, brain) => [brain]) : [seatingOf(plan, game)];
    const name = `seed-${seed}-game-${String(game + 1).padStart(String(games).length, "0")}`;
    return seatings.map((brains, index) => ({
      brains,
      seed: seeds[decide ? game >> 1 : game] ?? 0,
      file: `${name}${seatings.length > 1 ? `-brain-${index + 1}` : ""}.zmeika`,
    }));
  });
}

/**
 * Every brain moves to the next seat after each game. Against rivals, the seats change only after each pair of games,
 * so that the two games differ in one brain only.
 */
function seatingOf({ brains, against }: ArenaPlan, game: number): number[] {
  if (against.length === 0) return rotated([...brains.keys()], game);
  return rotated([game % 2, ...against.map((_, rival) => brains.length + rival)], game >> 1);
}

function rotated(brains: readonly number[], seats: number): number[] {
  const cut = brains.length - (seats % brains.length);
  return [...brains.slice(cut), ...brains.slice(0, cut)];
}

function check({ brains, against, decide, games, game = 1 }: ArenaPlan): void {
  if (against.length > 0 && brains.length !== 2)
    throw new Error(
      `--against compares two brains, not ${brains.length}, and each rival needs its own --against. For example: zmeika arena new.py old.py --against normal --against easy`,
    );
  if (against.length >= MOST_SEATS)
    throw new Error(
      `A game has seats for at most ${MOST_SEATS - 1} rivals, and --against names ${against.length}.`,
    );
  if (brains.length > MOST_SEATS)
    throw new Error(
      `The arena takes at most ${MOST_SEATS} brains, but you gave ${brains.length}. For more brains, use zmeika tournament.`,
    );
  if (decide && brains.length !== 2)
    throw new Error("--decide compares two brains. To give them rivals, name each rival with --against.");
  if (decide && games % 2 === 1)
    throw new Error("Two brains are compared in pairs of games, so --games must be even.");
  if (game > games) throw new Error(`A run of ${games} games has no game ${game}.`);
}
