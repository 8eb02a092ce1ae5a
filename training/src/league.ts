import { seededRandom } from "@zmeika/rules";
import type { Game } from "./game.ts";

export interface Table {
  readonly rivals: readonly string[];
  readonly map?: string | undefined;
}

export interface TrainingTable extends Table {
  /** The relative frequency with which this table is picked. */
  readonly share: number;
  /** The field's side is picked from these sizes. */
  readonly sizes?: readonly number[];
  /** The rivals are about as strong as the champion, so these matches are used to fit the chance of winning. */
  readonly isEven?: boolean;
}

/** This revision holds the champion of version 0.2.0. */
export const RELEASED = "@444d2cd";
const SIZES = [10, 11, 13, 15, 17, 26];

export const TRAINING: readonly TrainingTable[] = [
  { share: 7, rivals: ["champion"] },
  { share: 2, rivals: ["champion"], sizes: SIZES },
  { share: 1, rivals: ["champion", "champion", "champion"], isEven: true },
  { share: 2, rivals: ["champion", "racer"], sizes: SIZES },
  { share: 1, rivals: ["champion", "champion", "racer"], isEven: true },
  { share: 10, rivals: ["racer"], isEven: true },
  { share: 4, rivals: ["waiter"], isEven: true },
  { share: 3, rivals: ["keeper"], isEven: true },
  { share: 3, rivals: ["solver"], isEven: true },
  { share: 8, rivals: [`${RELEASED}:150`], isEven: true },
  { share: 4, rivals: ["pursuer"] },
  { share: 12, rivals: ["pursuer", "pursuer", "pursuer"], isEven: true },
  { share: 4, rivals: ["rammer", "careful", "greedy"] },
  { share: 1, rivals: ["herder", "greedy", "territory"] },
  { share: 1, rivals: ["territory", "territory", "territory"] },
  { share: 1, rivals: ["careful", "careful", "normal"] },
  { share: 2, rivals: ["territory"] },
  { share: 3, rivals: ["careful"], map: "maze" },
  { share: 1, rivals: ["champion"], map: "small-maze" },
  { share: 1, rivals: [], map: "maze" },
];

/** A change to the champion is tested against these tables. */
export const TUNING: readonly Table[] = [
  { rivals: ["racer"] },
  { rivals: ["pursuer", "pursuer", "pursuer"] },
  { rivals: ["rammer", "careful", "greedy"] },
  { rivals: ["territory", "territory", "territory"] },
  { rivals: ["careful"], map: "maze" },
];

/** These two opponents are never used for tuning or training. They are only used in reports. */
export const HELD_OUT: readonly Table[] = [
  { rivals: ["trapper"] },
  { rivals: ["ambusher"] },
  { rivals: ["trapper", "ambusher", "trapper"] },
];

/** Each seed is played from every seat in turn. */
export function gamesAt({ rivals, map }: Table, brain: string, count: number, seed: number): Game[] {
  const names = [brain, ...rivals];
  const random = seededRandom(seed);
  const seeds = Array.from({ length: Math.ceil(count / names.length) }, () => random.below(2 ** 31));
  return seeds.flatMap((each) => names.map((_, seat) => ({ names, seat, seed: each, map }))).slice(0, count);
}
