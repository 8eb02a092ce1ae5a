import { writeFile } from "node:fs/promises";
import { DEFAULT_BUDGET } from "@zmeika/brains";
import { APPLES, EVENTS, Network, NETWORK_SHAPE, shippedModel } from "@zmeika/brains/fitting";
import { type Random, seededRandom } from "@zmeika/rules";
import { TRAINING } from "../league.ts";
import { runAll } from "../pool.ts";
import { fitWinModel, type ScoreSample } from "./fit-win-model.ts";
import { EXAMPLE_SIZE } from "./lesson.ts";
import { Optimiser } from "./optimiser.ts";
import { LEARNER, type LessonResult, type TrainingGame } from "./play-lesson.ts";

const LEARNED = new URL("../../../packages/brains/src/champion/learned.json", import.meta.url);
/** The latest `KEPT` examples are kept, and each is used about `REUSE` times. */
const KEPT = 1_000_000;
const REUSE = 3;
const BATCH = 256;
const GAMES_A_REPORT = 200;

export interface TrainingRun {
  readonly games: number;
  readonly seed: number;
  readonly budget: number;
  /** The learning rate at the start. It falls to a tenth of this by the end. */
  readonly rate: number;
  /** Training starts from random weights. This is needed after a change to the features. */
  readonly isFresh: boolean;
}

/** Plays the training tables with the model that is being trained, and saves the model at each report. */
export async function train({ games, seed, budget, rate, isFresh }: TrainingRun): Promise<void> {
  const random = seededRandom(seed);
  const network = isFresh ? randomNetwork(random) : shippedModel().network;
  let { win } = shippedModel();
  const optimiser = new Optimiser(network);
  const kept = new Float32Array(KEPT * EXAMPLE_SIZE);
  const samples: ScoreSample[] = [];
  const tables = TRAINING.flatMap((table) => Array.from({ length: table.share }, () => table));
  const drawn = Array.from({ length: games }, () => random.pick(tables));
  const pointsByTable = new Map<string, number[]>();
  let seen = 0;
  let played = 0;
  let errors = { apples: 0, crashes: 0, count: 0 };

  function* jobs(): Generator<TrainingGame> {
    for (const { rivals, map, sizes } of drawn) {
      const names = [LEARNER, ...rivals];
      const game = { names, map, seat: random.below(names.length), seed: random.below(2 ** 31) };
      yield { ...game, size: sizes && random.pick(sizes), budget, win, weights: optimiser.averaged.slice() };
    }
  }

  for await (const result of runAll<LessonResult>("learn", jobs())) {
    const { rivals = [], isEven } = drawn[played++] ?? {};
    const count = result.examples.length / EXAMPLE_SIZE;
    for (let at = 0; at < count; at++)
      kept.set(exampleAt(result.examples, at), (seen++ % KEPT) * EXAMPLE_SIZE);
    for (let batch = 0; batch < (REUSE * count) / BATCH; batch++) {
      for (let added = 0; added < BATCH; added++, errors.count++) {
        const { apples, crashes } = optimiser.add(exampleAt(kept, random.below(Math.min(seen, KEPT))));
        errors.apples += apples;
        errors.crashes += crashes;
      }
      optimiser.step(rate * (1 - (0.9 * played) / games));
    }
    if (isEven) samples.push(...result.samples);
    pointsByTable.set(rivals.join(), [...(pointsByTable.get(rivals.join()) ?? []), result.points]);
    if (played % GAMES_A_REPORT !== 0 && played !== games) continue;

    // A weaker search loses its leads more often, so its matches say little about the real chance of winning.
    if (budget >= DEFAULT_BUDGET) win = fitWinModel(win, samples);
    const weights = Array.from(optimiser.averaged, (weight) => Number(weight.toFixed(4)));
    await writeFile(LEARNED, `${JSON.stringify({ win, weights })}\n`);
    const error = (sum: number): string => Math.sqrt(sum / errors.count).toFixed(4);
    const results = [...pointsByTable].map(
      ([names, points]) =>
        `${names} ${points.slice(-40).reduce((a, b) => a + b)}/${Math.min(40, points.length)}`,
    );
    console.log(
      `${played} games, ${seen} examples, error ${error(errors.apples)} in apples and ${error(errors.crashes)} in crashes. Latest points: ${results.sort().join("; ")}`,
    );
    errors = { apples: 0, crashes: 0, count: 0 };
  }
}

function exampleAt(examples: Float32Array, index: number): Float32Array {
  return examples.subarray(index * EXAMPLE_SIZE, (index + 1) * EXAMPLE_SIZE);
}

/** A new network expects one apple for every snake, and almost no crashes. */
function randomNetwork(random: Random): Network {
  const network = new Network(NETWORK_SHAPE);
  const { weights, secondAt, outputsAt, second, outputs } = network;
  for (let at = 0; at < weights.length; at++)
    weights[at] = (random.below(2001) / 1000 - 1) * (at < secondAt ? 0.25 : at < outputsAt ? 0.3 : 0.05);
  for (let output = 0; output < outputs.length; output++)
    weights[outputsAt + output * (second.length + 1)] = output % EVENTS === APPLES ? 1 : -4;
  return network;
}
