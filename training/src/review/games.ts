import { seededRandom } from "@zmeika/rules";
import type { Game } from "../game.ts";

/** Both lists go from weak to strong. `normal~20` is `normal`, but misses one turn in 20, as a person might. */
export const FITTED = [
  "easy~12",
  "easy",
  "steady~25",
  "greedy~30",
  "steady",
  "rammer",
  "normal~20",
  "greedy",
  "normal",
  "careful",
  "expert",
  "champion:30",
];
/** These bots take no part in the fit. */
export const UNSEEN = [
  "casual~15",
  "casual",
  "herder",
  "ambusher",
  "trapper",
  "territory",
  "staller",
  "racer",
];

const PLAYERS = [2, 2, 2, 2, 2, 2, 3, 3, 4, 4];
const DURATIONS = [30, 60, 60, 120, 120, 120, 120, 180];
/** Half of the games are on the default field. */
const GROUNDS = [
  ...Array.from({ length: 6 }, () => ({})),
  { size: 12 },
  { size: 16 },
  { size: 28 },
  { hunters: 1 },
  { hunters: 2, size: 16 },
  { map: "maze" },
];

/** A quarter of the games are between copies of one bot, half between bots of similar strength, and the rest between any. */
export function mixedGames(brains: readonly string[], count: number, seed: number): Game[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const first = random.below(brains.length);
    const reach = random.pick([0, 2, 2, brains.length]);
    const near = brains.filter((_, at) => Math.abs(at - first) <= reach);
    const names = Array.from({ length: random.pick(PLAYERS) }, () => random.pick(near));
    return {
      names,
      seat: 0,
      seed: random.below(2 ** 31),
      duration: random.pick(DURATIONS),
      ...random.pick(GROUNDS),
    };
  });
}
