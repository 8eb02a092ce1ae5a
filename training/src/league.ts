import { seededRandom } from "@zmeika/rules";
import type { Game } from "./game.ts";

export interface Table {
  readonly rivals: readonly string[];
  readonly map?: string | undefined;
}

export interface TrainingTable extends Table {
  /** How often it is drawn, beside the others. */
  readonly share: number;
  /** The field's side is drawn from these. */
  readonly sizes?: readonly number[];
  /** Its rivals are about as strong as the champion, so the chance of winning is fitted to it. */
  readonly isEven?: boolean;
}

/** The champion that 0.2.0 shipped. */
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

/** What a change is tried against. */
export const TUNING: readonly Table[] = [
  { rivals: ["racer"] },
  { rivals: ["pursuer", "pursuer", "pursuer"] },
  { rivals: ["rammer", "careful", "greedy"] },
  { rivals: ["territory", "territory", "territory"] },
  { rivals: ["careful"], map: "maze" },
];

/** These two opponents are kept out of all tuning and training: they are only ever reported. */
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
